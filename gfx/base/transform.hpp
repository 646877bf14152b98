#pragma once

#include <glm/common.hpp>

#include "gfx/base/limits.hpp"
#include "gfx/base/plane_math.hpp"

namespace arclight {

/// A 2D affine transform, stored as the vectors that the two axes map to, and the point that the origin maps
/// to.
struct Transform {
    glm::vec2 x{1, 0};
    glm::vec2 y{0, 1};
    glm::vec2 origin{0};

    /// The rotation, scale and translation that map the old segment onto the new one. If the old segment has
    /// no length, the result is only a translation.
    static Transform between(glm::vec2 oldFrom, glm::vec2 oldTo, glm::vec2 from, glm::vec2 to) {
        const glm::vec2 old = oldTo - oldFrom;
        const glm::vec2 projected(glm::dot(old, to - from), glm::dot(perpendicular(old), to - from));
        const glm::vec2 axis = glm::length(old) > 1e-3f ? projected / glm::dot(old, old) : glm::vec2(1, 0);
        return Transform{axis, perpendicular(axis), from} * Transform{.origin = -oldFrom};
    }

    static Transform scaling(float factor) { return {{factor, 0}, {0, factor}}; }

    [[nodiscard]] glm::vec2 ofOffset(glm::vec2 offset) const { return x * offset.x + y * offset.y; }
    [[nodiscard]] glm::vec2 of(glm::vec2 point) const { return ofOffset(point) + origin; }

    /// The factor by which areas grow. It is negative if the transform mirrors.
    [[nodiscard]] float determinant() const { return x.x * y.y - x.y * y.x; }

    /// The factor by which lengths grow, on average.
    [[nodiscard]] float scale() const { return std::sqrt(std::abs(determinant())); }

    /// Whether the transform collapses the plane to a line or a point.
    [[nodiscard]] bool flattens() const { return std::abs(determinant()) < 1e-12f; }

    [[nodiscard]] Transform inverse() const {
        const Transform turn{glm::vec2(y.y, -x.y) / determinant(), glm::vec2(-y.x, x.x) / determinant()};
        return turn * Transform{.origin = -origin};
    }

    /// Applies `first`, and then this transform.
    Transform operator*(const Transform& first) const {
        return {ofOffset(first.x), ofOffset(first.y), of(first.origin)};
    }

    bool operator==(const Transform&) const = default;
};

/// Maps a canvas point back through `toCanvas`, and clamps it to limits::kCoordinate. If `toCanvas` is the
/// identity or has no inverse, `point` is returned unchanged.
inline glm::vec2 fromCanvas(const Transform& toCanvas, glm::vec2 point) {
    constexpr auto kFarthest = static_cast<float>(limits::kCoordinate);
    if (toCanvas == Transform{} || toCanvas.flattens()) return point;
    return glm::clamp(toCanvas.inverse().of(point), -kFarthest, kFarthest);
}

}  // namespace arclight
