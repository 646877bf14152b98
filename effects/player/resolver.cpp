#include "effects/player/resolver.hpp"

#include "effects/scene/preset/live_change.hpp"

namespace arclight {

Resolver::Resolver(Layer layer) : layer_(std::move(layer)) {
    for (const Track& track : layer_.tracks) {
        if (const auto address = addressOf(layer_, track.path)) channelAt(*address).track = track;
    }
}

Resolver::Channel& Resolver::channelAt(const ParamAddress& address) {
    const auto found = std::ranges::find(addresses_, address);
    if (found != addresses_.end()) return channels_[static_cast<std::size_t>(found - addresses_.begin())];
    addresses_.push_back(address);
    const ParamInfo& row = layer_.effect->schema[address.row];
    return channels_.emplace_back(Channel{&row, (row.kind == Kind::List ? row.item[address.field] : row).role,
                                          valueIn(layer_.params, address)});
}

void Resolver::set(const ParamAddress& address, const Value& value, Tick tick, Tick openTick) {
    channelAt(address).overrides.set(value, tick, openTick);
}

void Resolver::settle() {
    for (Channel& channel : channels_) channel.overrides.settle();
    ++epoch_;
}

void Resolver::inheritState(const Resolver& before) {
    for (std::size_t i = 0; i < before.channels_.size(); ++i) {
        const ParamAddress& address = before.addresses_[i];
        const auto* items = std::get_if<List>(&layer_.params.values[address.row]);
        if (items == nullptr || address.item < items->size())
            channelAt(address).overrides = before.channels_[i].overrides;
    }
}

bool Resolver::release(std::size_t row) {
    bool any = false;
    for (std::size_t i = 0; i < channels_.size(); ++i) {
        if (addresses_[i].row == row) any |= !std::exchange(channels_[i].overrides, {}).empty();
    }
    ++epoch_;
    return any;
}

void Resolver::writeNewest(std::size_t row, Record& params) const {
    for (std::size_t i = 0; i < channels_.size(); ++i) {
        if (addresses_[i].row == row && !channels_[i].overrides.empty())
            valueIn(params, addresses_[i]) = channels_[i].overrides.newest();
    }
}

const Value& Resolver::valueAt(std::size_t index, const Time& time) {
    Channel& channel = channels_[index];
    if (const Value* set = channel.overrides.at(time)) return *set;
    if (channel.track.keys.empty()) return channel.constant;
    return channel.latest = channel.track.valueAt(time.tick - time.repeat);
}

std::optional<double> Resolver::greatest(std::size_t index) const {
    const Channel& channel = channels_[index];
    if (!std::holds_alternative<double>(channel.constant)) return std::nullopt;
    double most = channel.overrides.greatest();
    for (const Key& key : channel.track.keys) most = std::max(most, std::get<double>(key.value));
    return channel.track.keys.empty() ? std::max(most, std::get<double>(channel.constant)) : most;
}

Tick Resolver::settledAt(Rows rows) const {
    Tick last = 0;
    for (const Channel& channel : channels_) {
        const bool picked =
            rows == Rows::All || (rows == Rows::Prepared ? channel.row->prepared : channel.row->integrated);
        if (picked && !channel.track.keys.empty())
            last = std::max(last, tickAt(channel.track.keys.back().time));
    }
    return last;
}

Tick Resolver::steadyUntil(const Time& time) const {
    if (time.tick - time.repeat < settledAt(Rows::Integrated)) return time.tick + 1;
    Tick next = kNever;
    for (const Channel& channel : channels_) next = std::min(next, channel.overrides.nextChange(time.tick));
    return next;
}

ParamSource::History Resolver::history() const {
    History history{.epoch = epoch_, .fixedUntil = now};
    for (const Channel& channel : channels_) {
        if (channel.row->integrated)
            history.plannedUntil = std::min(history.plannedUntil, channel.overrides.since());
    }
    return history;
}

double Resolver::brightnessAt(const Time& time) {
    std::optional<double> sum;
    for (std::size_t i = 0; i < channels_.size(); ++i) {
        if (channels_[i].role == Role::Brightness) sum = sum.value_or(0) + std::get<double>(valueAt(i, time));
    }
    return sum.value_or(1);
}

}  // namespace arclight
