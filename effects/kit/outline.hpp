#pragma once

#include <vector>

#include "gfx/base/rect.hpp"
#include "gfx/frame/texture_data.hpp"

namespace arclight {

using Contour = std::vector<glm::vec2>;

/// Outlines shorter than this many texels are specks.
constexpr std::size_t kShortestOutline = 12;

/// Traces the closed contours where the alpha in a part of the art is 0.5, in texels from that part's corner.
/// Each contour has the solid on its right as seen on the canvas, so outer contours run clockwise.
std::vector<Contour> outlinesOf(const TextureData& art, const Rect& part);

/// The area that a contour runs round. It is negative if the contour runs anticlockwise.
float areaInside(std::span<const glm::vec2> contour);

}  // namespace arclight
