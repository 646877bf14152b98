#pragma once

#include "gfx/base/bounds.hpp"
#include "gfx/frame/draw_list.hpp"

// Measures which part of the canvas sprites and strokes cover.
namespace arclight {

/// The sprite's alpha at a point of the canvas, from its nearest texel; 0 outside it.
float coverageAt(const Sprite& sprite, glm::vec2 point);

/// Half the size of the sprite's axis-aligned bounding box.
glm::vec2 halfExtent(const Sprite& sprite);

/// The box around a list's sprites, swaths and strokes, halos included.
Bounds boundsOf(const DrawList& list);

Bounds boundsOf(const Sprite& sprite);
Bounds boundsOf(std::span<const SwathRow> rows);

/// The area between two neighbouring rows of a swath.
float areaBetween(const SwathRow& one, const SwathRow& next);

/// The box of the points, and the greatest of their widths.
std::pair<Bounds, float> extentOf(std::span<const StrokePoint> points);

/// Estimates how many square canvas pixels the list's sprites and strokes cover. Where they overlap, each one
/// counts.
double areaCoveredBy(const DrawList& list, glm::vec2 canvas);

}  // namespace arclight
