#include "effects/kit/time/spline.hpp"

namespace arclight {
namespace {

glm::dvec2 slopeBetween(const Knot& from, const Knot& to) {
    return (to.value - from.value) / (to.time - from.time);
}

/// The slope at the middle knot of the parabola through all three.
glm::dvec2 slopeAt(const Knot& before, const Knot& middle, const Knot& after) {
    const double share = (middle.time - before.time) / (after.time - before.time);
    return slopeBetween(before, middle) * (1 - share) + slopeBetween(middle, after) * share;
}

bool followsOn(const Knot& from, const Knot& to) {
    return to.time > from.time && to.time - from.time <= kLongestStride;
}

}  // namespace

glm::dvec2 smoothBetween(std::optional<Knot> before, Knot from, const Knot& to, std::optional<Knot> after,
                         double time) {
    if (after && !followsOn(to, *after)) after.reset();
    if (!followsOn(from, to)) from.time = to.time - 1;
    if (time <= from.time) return from.value;
    if (before && !followsOn(*before, from)) before.reset();

    // An end with no neighbour takes the slope that makes the curve a parabola.
    const glm::dvec2 mean = slopeBetween(from, to);
    glm::dvec2 arriving = after ? slopeAt(from, to, *after) : mean;
    const glm::dvec2 leaving = before ? slopeAt(*before, from, to) : 2.0 * mean - arriving;
    if (!after) arriving = 2.0 * mean - leaving;

    const double span = to.time - from.time;
    const double t = (time - from.time) / span;
    return from.value + span * t * (mean + (1 - t) * ((leaving - mean) * (1 - t) - (arriving - mean) * t));
}

}  // namespace arclight
