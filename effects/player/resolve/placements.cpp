#include "effects/player/resolve/placements.hpp"

#include <utility>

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

Tick wholeTicks(double time) {
    return static_cast<Tick>(std::floor(time));
}

}  // namespace

void Placements::standStill(double time) {
    from_ = to_ = {time, current_};
    oldest_ = current_;
    ticks_.clear();
    first_ = wholeTicks(time) + 1;
}

void Placements::restart(double time) {
    standStill(time);
    stage_ = Stage::Unplaced;
    shown_ = placedAfter_ = false;
    keptUntil_ = kAlways;
}

bool Placements::advance(double time, Tick memory) {
    if (time <= to_.time) return false;
    const Tick end = wholeTicks(to_.time) + 1;
    // The old ones go in batches, as erasing moves all the rest.
    if (end - first_ > 2 * memory) {
        const Tick first = end - memory;
        oldest_ = at(first - 1);
        ticks_.erase(ticks_.begin(), ticks_.begin() + std::min<Tick>(first - first_, std::ssize(ticks_)));
        first_ = first;
    }
    ticks_.reserve(static_cast<std::size_t>(2 * memory));
    while (first_ + std::ssize(ticks_) < end) ticks_.push_back(within(first_ + std::ssize(ticks_)));

    from_ = std::exchange(to_, {time, current_});
    shown_ = placedAfter_ = false;
    if (stage_ == Stage::Placed) stage_ = Stage::Moving;
    return from_.placement != to_.placement && reviseStep();
}

bool Placements::place(const Transform& placement) {
    const bool moved = std::exchange(current_, placement) != placement;
    placedAfter_ = true;
    if (stage_ == Stage::Moving) return !placesFirst_ && catchUp();
    stage_ = Stage::Placed;
    standStill(to_.time);
    return moved && std::exchange(keptUntil_, kAlways) != kAlways;
}

bool Placements::catchUp() {
    return !shown_ && std::exchange(to_.placement, current_) != current_ && reviseStep();
}

bool Placements::reviseStep() {
    if (keptUntil_ <= wholeTicks(from_.time)) return false;
    keptUntil_ = kAlways;
    return true;
}

bool Placements::show() {
    const bool changed = catchUp();
    if (!shown_ && from_.time < to_.time) placesFirst_ = !placedAfter_;
    shown_ = true;
    stage_ = Stage::Moving;
    return changed;
}

Transform Placements::within(Tick tick) const {
    const auto time = static_cast<double>(tick);
    if (time >= to_.time || from_.placement == to_.placement) return to_.placement;
    const auto part = static_cast<float>((time - from_.time) / (to_.time - from_.time));
    if (flips(from_.placement, to_.placement)) return part < 0.5f ? from_.placement : to_.placement;
    return partWay(from_.placement, to_.placement, part);
}

Transform Placements::at(Tick tick) const {
    if (tick < first_) return oldest_;
    return tick - first_ < std::ssize(ticks_) ? ticks_[static_cast<std::size_t>(tick - first_)]
                                              : within(tick);
}

}  // namespace arclight
