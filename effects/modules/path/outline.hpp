#pragma once

#include <vector>

#include "gfx/frame/texture_data.hpp"

namespace arclight {

using Contour = std::vector<glm::vec2>;

/// Traces the closed contours where the art's alpha is 0.5, in texels from its top left corner. Each contour
/// has the solid on its right as seen on the canvas, so outer contours run clockwise.
std::vector<Contour> outlinesOf(const TextureData& art);

}  // namespace arclight
