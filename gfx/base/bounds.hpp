#pragma once

#include <limits>

#include "gfx/base/transform.hpp"

namespace arclight {

/// A bounding box, and how far a glow reaches past it. The two are kept apart because a transform may stretch
/// the box, but scales the glow evenly. A default Bounds is empty.
struct Bounds {
    static constexpr float kFar = 1e18f;

    glm::vec2 low{kFar};
    glm::vec2 high{-kFar};
    float glow = 0;

    static Bounds everywhere() { return {glm::vec2(-kFar), glm::vec2(kFar)}; }
    static Bounds of(glm::vec2 a, glm::vec2 b) { return {glm::min(a, b), glm::max(a, b)}; }

    [[nodiscard]] bool empty() const { return low.x > high.x; }

    void add(glm::vec2 point) { add(Bounds{point, point}); }
    void add(const Bounds& other) {
        *this = {glm::min(low, other.low), glm::max(high, other.high), std::max(glow, other.glow)};
    }

    [[nodiscard]] Bounds grown(float margin) const {
        return empty() ? *this : Bounds{low - margin, high + margin, glow};
    }
    [[nodiscard]] Bounds glowing(float reach) const { return {low, high, reach}; }

    [[nodiscard]] Bounds through(const Transform& transform) const {
        if (empty() || high.x >= kFar) return *this;
        const glm::vec2 centre = transform.of((low + high) / 2.0f);
        const glm::vec2 half =
            (glm::abs(transform.x) * (high.x - low.x) + glm::abs(transform.y) * (high.y - low.y)) / 2.0f;
        return {centre - half, centre + half, glow * transform.scale()};
    }

    [[nodiscard]] bool touches(const Bounds& other) const {
        const glm::vec2 gap = glm::max(low - other.high, other.low - high);
        return std::max(gap.x, gap.y) <= glow + other.glow;
    }
};

/// The part of a canvas that is on screen, and how finely it shows.
struct VisibleArea {
    Transform fromCanvas;
    Bounds area = Bounds::everywhere();
    float pixel = 0;   ///< The size of a screen's pixel, in the units of `area`. At 0, no detail is too fine.
    float detail = 1;  ///< As Frame::detail.

    Bounds* asked = nullptr;  ///< If set, it gathers all the bounds that `shows` is asked about.

    [[nodiscard]] bool shows(const Bounds& bounds) const {
        if (asked != nullptr) asked->add(bounds);
        return bounds.through(fromCanvas).touches(area);
    }
    /// The size of a screen's pixel on the canvas.
    [[nodiscard]] float pixelOnCanvas() const { return pixel / fromCanvas.scale(); }
};

}  // namespace arclight
