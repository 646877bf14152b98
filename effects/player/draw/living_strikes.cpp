#include "effects/player/draw/living_strikes.hpp"

#include <glm/geometric.hpp>

namespace arclight {

void LivingStrikes::restart(const TrailState& state, Tick life, float step) {
    lines_.clear();
    points_.clear();
    births_.clear();
    until_ = state.tick - life;
    step_ = step;
    if (std::exchange(halfLife_, state.halfLife) == state.halfLife) return;
    weights_.clear();
    for (Tick age = 0; age < life; ++age) weights_.push_back(trailWeight(age, 0, halfLife_));
}

void LivingStrikes::add(const DrawList& born) {
    const bool plain = born.pen.kind == StrokeKind::Ribbon;
    std::optional<std::uint32_t> strike;
    for (const Stroke& stroke : born.strokes()) {
        const std::span points = born.points(stroke);
        const bool beginsStrike = std::exchange(strike, stroke.strike) != stroke.strike;
        const bool joins = plain && !lines_.empty() && lines_.back().look == stroke.look &&
                           stroke.look.along.x == stroke.look.along.y &&
                           points_.back().position == points.front().position;
        if (!joins) lines_.push_back({stroke.look, 0, beginsStrike});

        const std::size_t first = points_.size();
        if (!joins) points_.push_back(points.front());
        float chords = 0;
        for (const StrokePoint& point : points.subspan(1)) {
            const float chord = glm::distance(points_.back().position, point.position);
            if (plain && chord < step_ && &point != &points.back()) continue;
            points_.push_back(point);
            chords += chord;
        }
        // A line gives light for its length, so one that has been straightened must be brighter.
        const float gain = chords > 0 ? lengthOf(points) / chords : 1;
        for (StrokePoint& point : std::span(points_).subspan(first)) point.brightness *= gain;
        lines_.back().count += points_.size() - first;
        births_.resize(points_.size(), until_);
    }
}

void LivingStrikes::dropDead() {
    auto dead = static_cast<std::size_t>(std::ranges::upper_bound(births_, until_ - std::ssize(weights_)) -
                                         births_.begin());
    // Dropping moves all the rest, so the dead are left to gather.
    if (dead <= births_.size() / 4) return;
    points_.erase(points_.begin(), points_.begin() + static_cast<std::ptrdiff_t>(dead));
    births_.erase(births_.begin(), births_.begin() + static_cast<std::ptrdiff_t>(dead));
    std::erase_if(lines_, [&](Line& line) {
        const std::size_t lost = std::min(dead, line.count);
        dead -= lost;
        return (line.count -= lost) == 0;
    });
}

void LivingStrikes::emitFaded(float fade, DrawList& out) const {
    const auto weightOf = [&](std::size_t point) {
        const auto age = static_cast<std::size_t>(until_ - births_[point]);
        return age < weights_.size() ? weights_[age] : 0;
    };
    std::size_t end = 0;
    for (const Line& line : lines_) {
        const std::size_t first = std::exchange(end, end + line.count);
        const float newest = weightOf(end - 1);
        if (newest == 0 || line.count < 2) continue;
        if (line.beginsStrike) out.beginStrike();
        const std::span points = out.addStroke(line.look, line.count);
        const float perNewest = 1 / newest;
        for (std::size_t i = 0; i < points.size(); ++i) {
            points[i] = points_[first + i];
            points[i].brightness *= weightOf(first + i) * perNewest;
        }
        out.weighStrokes(out.strokes().size() - 1, newest * fade);
    }
}

}  // namespace arclight
