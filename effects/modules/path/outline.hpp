#pragma once

#include <vector>

#include "gfx/frame/texture_data.hpp"

namespace arclight {

using Contour = std::vector<glm::vec2>;

/// The closed lines along which the art's alpha is a half, in texels from its top left corner.
/// Each has the solid on its right as the canvas shows it, so outer ones run clockwise.
std::vector<Contour> outlinesOf(const TextureData& art);

}  // namespace arclight
