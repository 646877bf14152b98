#pragma once

#include <cmath>
#include <numbers>

#include <glm/geometric.hpp>
#include <glm/vec2.hpp>

// Small helpers for angles and 2D vectors.
namespace arclight {

constexpr float kPi = std::numbers::pi_v<float>;

/// Turning by this again and again spreads points as evenly as can be.
constexpr float kGoldenAngle = 2.39996f;

constexpr float toRadians(float degrees) {
    return degrees * (kPi / 180);
}

/// A quarter turn; clockwise on the canvas, where y points down.
inline glm::vec2 perpendicular(glm::vec2 v) {
    return {-v.y, v.x};
}

inline glm::vec2 heading(float radians) {
    return {std::cos(radians), std::sin(radians)};
}

/// `turn` is the heading of the angle.
inline glm::vec2 turnedBy(glm::vec2 v, glm::vec2 turn) {
    return v * turn.x + perpendicular(v) * turn.y;
}

inline glm::vec2 rotated(glm::vec2 v, float radians) {
    return turnedBy(v, heading(radians));
}

/// The unit vector along `v`, or `fallback` when `v` is too short to have a direction.
inline glm::vec2 directionOf(glm::vec2 v, glm::vec2 fallback = {1, 0}) {
    const float length = glm::length(v);
    return length > 1e-6f ? v / length : fallback;
}

}  // namespace arclight
