#pragma once

#include <array>

#include "gfx/render/toolkit.hpp"

namespace arclight {

/// Holographic radiance cascades (Freeman, Sannikov and Margel, arXiv 2505.02041): the light that reaches
/// every point from every direction, at a cost that depends only on the number of cells.
///
/// The results have one texel for each inner corner of the cell grid. They are premultiplied by how open that
/// corner is, from 0 inside a wall to 1 in clear air, and alpha holds that factor.
class Cascades {
public:
    /// The grid must be at least 2 cells each way.
    Cascades(glm::ivec2 cells, TargetPool& targets);

    /// Each texel of `cells` holds the cell's emission in rgb, and the fraction of light that it lets through
    /// in alpha. `thinning` is how many times the light halves as it crosses one cell of air.
    void solve(const gl::Target& cells, float thinning, Toolkit& tools);

    /// Clears the result. Call this instead of `solve` when nothing shines.
    void darken(gl::Device& device) { device.clear(*light_); }

    /// Fills `direction()` for the last solve. Each texel is the sum of unit vectors towards the light,
    /// weighted by brightness.
    void findDirection(const gl::Target& cells, Toolkit& tools);

    [[nodiscard]] const gl::Target& light() const { return *light_; }
    [[nodiscard]] const gl::Target& direction() const { return *direction_; }

private:
    void sumQuadrants(const gl::Target& cells, bool direction, gl::Target& result, Toolkit& tools);

    Lease quadrants_;  ///< The light that comes from each quadrant, in that quadrant's turned coordinates.
    Lease light_;
    Lease direction_;
};

}  // namespace arclight
