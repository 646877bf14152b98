#pragma once

#include "gfx/base/bounds.hpp"
#include "gfx/frame/draw_list.hpp"

namespace arclight {

/// The sprite's alpha at a point of the canvas, from its nearest texel; 0 outside it.
float coverageAt(const Sprite& sprite, glm::vec2 point);

/// Half the size of the upright box around the sprite.
glm::vec2 halfExtent(const Sprite& sprite);

/// Around its sprites, and its strokes with their halos.
Bounds boundsOf(const DrawList& list);

Bounds boundsOf(const Sprite& sprite);

/// About how many square pixels of the canvas its sprites and strokes cover, each counted in full.
double areaCoveredBy(const DrawList& list, glm::vec2 canvas);

}  // namespace arclight
