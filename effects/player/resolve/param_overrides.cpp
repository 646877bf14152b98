#include "effects/player/resolve/param_overrides.hpp"

#include "effects/kit/time/input_log.hpp"
#include "effects/kit/time/spline.hpp"
#include "gfx/frame/frame.hpp"

namespace arclight {
namespace {

/// As far back as the longest trail is rebuilt from.
constexpr auto kRemembered =
    static_cast<Tick>(kTrailRebuildHalfLives * limits::kTrailHalfLife * kTicksPerSecond);

/// Whether no view can tell the two apart. A very fast game's values are kept a few to a tick.
bool coincide(const ParamOverrides::Moment& a, const ParamOverrides::Moment& b) {
    return a.tick == b.tick && a.openTick == b.openTick && a.clicks == b.clicks &&
           b.fraction - a.fraction < 0.1f;
}

}  // namespace

void ParamOverrides::set(std::optional<Value> value, const Moment& moment) {
    if (const auto* number = value ? std::get_if<double>(&*value) : nullptr)
        greatest_ = std::max(greatest_, *number);
    since_ = std::min(since_, moment.openTick);
    if (!empty() && coincide(changes_.back(), moment)) changes_.pop_back();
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
    if (time.overrides == OverrideView::Smooth)
        next = std::ranges::upper_bound(changes_, time.exact() + kTickSlack, {}, &Change::exact);
    if (time.overrides == OverrideView::Latched) {
        next = std::ranges::upper_bound(changes_.begin(), next, click, {}, &Change::clicks);
        if (next == changes_.begin() && next->clicks > click && next->openTick == since_) return nullptr;
    }
    if (next != changes_.begin()) return std::prev(next)->held();
    // What has been forgotten was more like the oldest that is left than like the preset's.
    return time.tick >= since_ ? next->held() : nullptr;
}

std::optional<Value> ParamOverrides::smoothAt(double time, double period) const {
    const auto next =
        std::ranges::upper_bound(changes_, time + kTickSlack, {}, &Change::exact) - changes_.begin();
    const auto knotAt = [&](std::ptrdiff_t index,
                            const std::optional<Knot>& neighbour) -> std::optional<Knot> {
        if (index < 0 || index >= std::ssize(changes_)) return std::nullopt;
        const Change& change = changes_[static_cast<std::size_t>(index)];
        if (const auto* point = std::get_if<glm::vec2>(change.held())) return Knot{change.exact(), *point};
        const auto* number = std::get_if<double>(change.held());
        if (number == nullptr) return std::nullopt;
        const double turns =
            neighbour && period > 0 ? std::round((*number - neighbour->value.x) / period) : 0;
        return Knot{change.exact(), {*number - turns * period, 0}};
    };
    const std::optional<Knot> from = knotAt(next - 1, std::nullopt);
    const std::optional<Knot> to = knotAt(next, from);
    if (!from || !to) return std::nullopt;
    const glm::dvec2 value = smoothBetween(knotAt(next - 2, from), *from, *to, knotAt(next + 1, to), time);
    const bool number = std::get_if<double>(changes_[static_cast<std::size_t>(next)].held()) != nullptr;
    return number ? Value(value.x) : Value(glm::vec2(value));
}

Tick ParamOverrides::nextChange(Tick tick) const {
    const auto next = std::ranges::upper_bound(changes_, tick, {}, &Change::openTick);
    return next == changes_.end() ? kNever : next->openTick;
}

}  // namespace arclight
