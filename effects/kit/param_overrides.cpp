#include "effects/kit/param_overrides.hpp"

#include <algorithm>
#include <limits>

namespace arclight {
namespace {

Value& valueAt(Record& record, const Address& address) {
    Value* value = &record.values[address.front()];
    for (std::size_t step = 1; step < address.size(); step += 2)
        value = &std::get<List>(*value).at(address[step]).values[address[step + 1]];
    return *value;
}

}  // namespace

void ParamOverrides::set(const Address& address, Tick tick, const Value& value, Tick keepFrom) {
    auto history = std::ranges::find(histories_, address, &History::address);
    if (history == histories_.end()) history = histories_.insert(history, {address});
    std::vector<Change>& changes = history->changes;
    while (!changes.empty() && changes.back().tick >= tick) changes.pop_back();
    changes.push_back({tick, value});

    const auto recent = std::ranges::upper_bound(changes, keepFrom, {}, &Change::tick);
    if (recent != changes.begin()) changes.erase(changes.begin(), std::prev(recent));
}

void ParamOverrides::settle() {
    for (History& history : histories_)
        history.changes = {{std::numeric_limits<Tick>::min(), history.changes.back().value}};
}

void ParamOverrides::writeNewest(std::size_t param, Record& params) const {
    for (const History& history : histories_) {
        if (history.address.front() == param) valueAt(params, history.address) = history.changes.back().value;
    }
}

bool ParamOverrides::release(std::size_t param) {
    return std::erase_if(histories_,
                         [&](const History& history) { return history.address.front() == param; }) > 0;
}

void ParamOverrides::applyTo(Record& params, Tick tick) const {
    for (const History& history : histories_) {
        const auto next = std::ranges::upper_bound(history.changes, tick, {}, &Change::tick);
        if (next != history.changes.begin()) valueAt(params, history.address) = std::prev(next)->value;
    }
}

}  // namespace arclight
