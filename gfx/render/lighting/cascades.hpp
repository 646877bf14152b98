#pragma once

#include <array>

#include "gfx/render/toolkit.hpp"

namespace arclight {

/// Holographic radiance cascades (Freeman, Sannikov and Margel, arXiv 2505.02041): the light that reaches
/// every point from every direction, at a cost that depends only on the number of cells.
///
/// Results have a texel for each inner corner of the cells. They are multiplied by how open that corner
/// is, which alpha holds.
class Cascades {
public:
    /// At least 2 cells each way.
    Cascades(glm::ivec2 cells, TargetPool& targets);

    /// `cells` holds what each emits in rgb, and the part of the light that it lets through in alpha.
    /// `thinning` is the halvings of light over one cell of air.
    void solve(const gl::Target& cells, float thinning, Toolkit& tools);

    /// In place of a solve in which nothing shines.
    void darken(gl::Device& device) { device.clear(*light_); }

    /// Works out, for the last solve, the sum of unit vectors towards the light, weighted by brightness.
    void findDirection(const gl::Target& cells, Toolkit& tools);

    [[nodiscard]] const gl::Target& light() const { return *light_; }
    [[nodiscard]] const gl::Target& direction() const { return *direction_; }

private:
    /// Returns the light that comes from that quadrant, in its own turned coordinates.
    static Lease solveQuadrant(const gl::Target& cells, glm::vec2 forward, float thinning, Toolkit& tools);
    void sumQuadrants(const gl::Target& cells, bool direction, gl::Target& result, Toolkit& tools);

    std::array<Lease, 4> quadrants_;  ///< East, west, south and north.
    Lease light_;
    Lease direction_;
};

}  // namespace arclight
