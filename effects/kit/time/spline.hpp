#pragma once

#include <optional>

#include <glm/vec2.hpp>

namespace arclight {

/// A value that a game has given at one time, in ticks.
struct Knot {
    double time = 0;
    glm::dvec2 value{0};
};

/// A game that says nothing new for longer than this many ticks has been at rest, and is not merely slow.
constexpr double kLongestStride = 6.5;

/// The value at a time between two knots, on a smooth curve through them and their neighbours. So a blade
/// that a game turns once a frame sweeps an arc, and not a polygon.
glm::dvec2 smoothBetween(std::optional<Knot> before, Knot from, const Knot& to, std::optional<Knot> after,
                         double time);

}  // namespace arclight
