#pragma once

#include <span>
#include <vector>

#include "gfx/frame/figure.hpp"

namespace arclight {

/// Covers a Figure with spokes, and finds where each spoke crosses the curve that lies at any distance from
/// the figure's outline. Spokes never cross each other, so a grid of those points covers the figure once. It
/// measures distances as shaders/geometry/figure.frag does.
class FigureOutline {
public:
    struct Spoke {
        glm::vec2 origin;  ///< The figure's centre or, for a line or an arc, a point on it.
        glm::vec2 direction;
        float along = 0;  ///< Where it is on a ramp that runs along the figure.
        /// For a line or an arc, how much of the spoke's direction points to the ramp's far side, from -1
        /// to 1.
        float side = 1;
        std::size_t edge = 0;  ///< For a polygon, the corner at which the edge that it crosses starts.
    };

    /// `pixel` is the size of a screen's pixel. `sharpest` is the greatest distance outside the outline at
    /// which the figure has an edge, and `farthest` that at which it has anything.
    void trace(const Figure& figure, float pixel, float sharpest, float farthest, bool rampedOutwards);

    /// They go round the figure, and the last lies on the first.
    [[nodiscard]] std::span<const Spoke> spokes() const { return spokes_; }
    /// The greatest distance from the outline of any point inside it. It is 0 for a line or an arc.
    [[nodiscard]] float depth() const { return depth_; }
    /// How far along the spoke a point must go to be `distance` outside the outline, or inside if negative.
    [[nodiscard]] float reach(const Spoke& spoke, float distance) const {
        return corners_.empty() ? depth_ + distance : reachInPolygon(spoke, distance);
    }

    /// Where any point lies: how far outside the outline, and where on a ramp that runs along it.
    struct Place {
        float distance;
        float along;
    };
    /// Call it in place of `trace`, before `locate`.
    void measure(const Figure& figure);
    [[nodiscard]] Place locate(const Figure& figure, glm::vec2 point) const;

private:
    struct Corner {
        glm::vec2 point;
        // Of the edge to the next corner.
        glm::vec2 way;
        float length;
    };

    void traceCircle(std::size_t steps);
    void traceSpine(const Figure& figure, std::size_t steps, std::size_t capSteps);
    void findCorners(const Figure& figure);
    void tracePolygon(std::span<const float> rounded, float longestStep);
    [[nodiscard]] float reachInPolygon(const Spoke& spoke, float distance) const;

    std::vector<Spoke> spokes_;
    std::vector<Corner> corners_;  ///< Clockwise, from the top.
    std::size_t neighbours_ = 0;   ///< How many corners past its own edge may be the nearest to a spoke.
    float depth_ = 0;
};

}  // namespace arclight
