#include "effects/player/resolve/param_overrides.hpp"

#include "effects/kit/time/input_log.hpp"
#include "gfx/frame/frame.hpp"

namespace arclight {
namespace {

/// As far back as the longest trail is rebuilt from.
constexpr auto kRemembered =
    static_cast<Tick>(kTrailRebuildHalfLives * limits::kTrailHalfLife * kTicksPerSecond);

}  // namespace

void ParamOverrides::set(std::optional<Value> value, const Moment& moment) {
    if (const auto* number = value ? std::get_if<double>(&*value) : nullptr)
        greatest_ = std::max(greatest_, *number);
    since_ = std::min(since_, moment.openTick);
    if (!empty() && static_cast<const Moment&>(changes_.back()) == moment) changes_.pop_back();
    changes_.push_back({moment, std::move(value)});

    // In batches, as erasing moves all the rest.
    const auto batch = changes_.begin() + std::ssize(changes_) / 4;
    const bool old = moment.tick != kAlways && std::max<Tick>(batch->openTick, 0) < moment.tick - kRemembered;
    // A game whose time stands still can go on firing strikes, which the log forgets in the end.
    const bool unclicked =
        batch->openTick == moment.openTick && batch->clicks + InputLog::kCapacity < moment.clicks;
    if (old || unclicked) changes_.erase(changes_.begin(), batch);
}

void ParamOverrides::settle() {
    if (empty()) return;
    changes_ = {{{kAlways, kAlways}, changes_.back().value}};
    since_ = kAlways;
}

const Value* ParamOverrides::at(const Time& time, std::uint64_t click) const {
    if (empty() || time.overrides == OverrideView::Preset) return nullptr;
    if (time.overrides == OverrideView::Newest) return newest();
    auto next =
        std::ranges::upper_bound(changes_, time.tick + (time.overrides == OverrideView::Closing ? 1 : 0), {},
                                 time.overrides == OverrideView::Live ? &Change::tick : &Change::openTick);
    if (time.overrides == OverrideView::Latched) {
        next = std::ranges::upper_bound(changes_.begin(), next, click, {}, &Change::clicks);
        if (next == changes_.begin() && next->clicks > click && next->openTick == since_) return nullptr;
    }
    if (next != changes_.begin()) return std::prev(next)->held();
    // What has been forgotten was more like the oldest that is left than like the preset's.
    return time.tick >= since_ ? next->held() : nullptr;
}

Tick ParamOverrides::nextChange(Tick tick) const {
    const auto next = std::ranges::upper_bound(changes_, tick, {}, &Change::openTick);
    return next == changes_.end() ? kNever : next->openTick;
}

}  // namespace arclight
