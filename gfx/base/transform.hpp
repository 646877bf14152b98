#pragma once

#include <glm/common.hpp>

#include "gfx/base/limits.hpp"
#include "gfx/base/plane_math.hpp"

namespace arclight {

/// An affine map of the plane, as the places where it puts the two axes and the origin.
struct Transform {
    glm::vec2 x{1, 0};
    glm::vec2 y{0, 1};
    glm::vec2 origin{0};

    /// Turns, scales and moves one line onto another. From a line of no length it only moves.
    static Transform between(glm::vec2 oldFrom, glm::vec2 oldTo, glm::vec2 from, glm::vec2 to) {
        const glm::vec2 old = oldTo - oldFrom;
        const glm::vec2 projected(glm::dot(old, to - from), glm::dot(perpendicular(old), to - from));
        const glm::vec2 axis = glm::length(old) > 1e-3f ? projected / glm::dot(old, old) : glm::vec2(1, 0);
        return Transform{axis, perpendicular(axis), from} * Transform{.origin = -oldFrom};
    }

    static Transform scaling(float factor) { return {{factor, 0}, {0, factor}}; }

    [[nodiscard]] glm::vec2 ofOffset(glm::vec2 offset) const { return x * offset.x + y * offset.y; }
    [[nodiscard]] glm::vec2 of(glm::vec2 point) const { return ofOffset(point) + origin; }

    /// Multiplies areas; negative in a mirror.
    [[nodiscard]] float determinant() const { return x.x * y.y - x.y * y.x; }

    /// Multiplies lengths, on average.
    [[nodiscard]] float scale() const { return std::sqrt(std::abs(determinant())); }

    /// Whether it leaves no area to draw in.
    [[nodiscard]] bool flattens() const { return std::abs(determinant()) < 1e-12f; }

    [[nodiscard]] Transform inverse() const {
        const Transform turn{glm::vec2(y.y, -x.y) / determinant(), glm::vec2(-y.x, x.x) / determinant()};
        return turn * Transform{.origin = -origin};
    }

    /// `first`, and then this.
    Transform operator*(const Transform& first) const {
        return {ofOffset(first.x), ofOffset(first.y), of(first.origin)};
    }

    bool operator==(const Transform&) const = default;
};

/// The point that `toCanvas` takes to `point`, within the limits. Any, if it flattens the plane.
inline glm::vec2 fromCanvas(const Transform& toCanvas, glm::vec2 point) {
    constexpr auto kFarthest = static_cast<float>(limits::kCoordinate);
    if (toCanvas == Transform{} || toCanvas.flattens()) return point;
    return glm::clamp(toCanvas.inverse().of(point), -kFarthest, kFarthest);
}

}  // namespace arclight
