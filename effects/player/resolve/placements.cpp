#include "effects/player/resolve/placements.hpp"

#include <utility>

#include "effects/kit/time/spline.hpp"

namespace arclight {
namespace {

/// Each point of the canvas goes in a straight line.
Transform partWay(const Transform& from, const Transform& to, float part) {
    return {from.x + (to.x - from.x) * part, from.y + (to.y - from.y) * part,
            from.origin + (to.origin - from.origin) * part};
}

/// On the way to its mirror image, or through a sharp turn, the canvas would be squashed flat.
bool flips(const Transform& from, const Transform& to) {
    const float before = from.determinant();
    const float after = to.determinant();
    const float halfWay = partWay(from, to, 0.5f).determinant() * (before < 0 ? -1.0f : 1.0f);
    return (before < 0) != (after < 0) || halfWay < std::min(std::abs(before), std::abs(after)) / 2;
}

}  // namespace

void Placements::standStill(double time) {
    steps_.assign(2, {time, current_});
}

void Placements::restart(double time) {
    standStill(time);
    stage_ = Stage::Unplaced;
    shown_ = placedAfter_ = false;
    keptUntil_ = kAlways;
}

bool Placements::advance(double time, Tick memory) {
    // A game in slow motion takes very many steps in a tick, of which a few are enough.
    constexpr double kShortestStep = 0.1;
    if (time <= steps_.back().time) return false;
    const std::size_t count = steps_.size();
    if (count > 2 && steps_[count - 1].time - steps_[count - 3].time < kShortestStep)
        steps_.erase(steps_.end() - 2);
    // The old ones go in batches, as erasing moves all the rest.
    const std::size_t needed = stepAfter(steps_.back().time - static_cast<double>(memory));
    if (needed > steps_.size() / 2 + 1)
        steps_.erase(steps_.begin(), steps_.begin() + static_cast<std::ptrdiff_t>(needed) - 2);
    steps_.reserve(static_cast<std::size_t>(2 * memory) + 8);

    const bool moved = steps_.back().placement != current_;
    steps_.push_back({time, current_});
    shown_ = placedAfter_ = false;
    if (stage_ == Stage::Placed) stage_ = Stage::Moving;
    return moved && reviseStep();
}

bool Placements::place(const Transform& placement) {
    const bool moved = std::exchange(current_, placement) != placement;
    placedAfter_ = true;
    if (stage_ == Stage::Moving) return !placesFirst_ && catchUp();
    stage_ = Stage::Placed;
    standStill(steps_.back().time);
    return moved && std::exchange(keptUntil_, kAlways) != kAlways;
}

bool Placements::catchUp() {
    return !shown_ && std::exchange(steps_.back().placement, current_) != current_ && reviseStep();
}

bool Placements::reviseStep() {
    if (keptUntil_ <= wholeTicks(steps_.end()[-2].time)) return false;
    keptUntil_ = kAlways;
    return true;
}

bool Placements::show() {
    const bool changed = catchUp();
    if (!shown_ && steps_.end()[-2].time < steps_.back().time) placesFirst_ = !placedAfter_;
    shown_ = true;
    stage_ = Stage::Moving;
    return changed;
}

std::size_t Placements::stepAfter(double time) const {
    return static_cast<std::size_t>(std::ranges::upper_bound(steps_, time, {}, &Sample::time) -
                                    steps_.begin());
}

Transform Placements::between(const Sample& from, const Sample& to, double time) {
    if (from.placement == to.placement) return to.placement;
    const auto part = static_cast<float>((time - from.time) / (to.time - from.time));
    if (flips(from.placement, to.placement)) return part < 0.5f ? from.placement : to.placement;
    return partWay(from.placement, to.placement, part);
}

Transform Placements::at(double time) const {
    const std::size_t next = stepAfter(time);
    if (next == 0) return steps_.front().placement;
    return next == steps_.size() ? steps_.back().placement : between(steps_[next - 1], steps_[next], time);
}

bool Placements::restsSince(double time) const {
    const auto first = static_cast<std::ptrdiff_t>(std::max<std::size_t>(stepAfter(time), 1) - 1);
    return std::all_of(steps_.rbegin(), steps_.rend() - first,
                       [&](const Sample& step) { return step.placement == current_; });
}

Transform Placements::smoothAt(double time) const {
    const std::size_t next = stepAfter(time);
    if (next == 0 || next == steps_.size()) return at(time);
    const auto glides = [&](std::size_t step) {
        return step > 0 && step < steps_.size() && steps_[step - 1].placement != steps_[step].placement &&
               steps_[step].time - steps_[step - 1].time <= kLongestStride &&
               !flips(steps_[step - 1].placement, steps_[step].placement);
    };
    if (!glides(next)) return at(time);
    const bool before = glides(next - 1);
    const bool after = glides(next + 1);
    Transform smooth;
    for (const auto part : {&Transform::x, &Transform::y, &Transform::origin}) {
        const auto knot = [&](std::size_t step) {
            return Knot{steps_[step].time, steps_[step].placement.*part};
        };
        smooth.*part = smoothBetween(before ? std::optional(knot(next - 2)) : std::nullopt, knot(next - 1),
                                     knot(next), after ? std::optional(knot(next + 1)) : std::nullopt, time);
    }
    return smooth;
}

}  // namespace arclight
