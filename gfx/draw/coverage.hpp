#pragma once

#include "gfx/draw/bounds.hpp"
#include "gfx/draw/draw_list.hpp"

namespace arclight {

/// The sprite's alpha at a point of the canvas, from its nearest texel; 0 outside it.
float coverageAt(const Sprite& sprite, glm::vec2 point);

/// Half the size of the upright box around the sprite.
glm::vec2 halfExtent(const Sprite& sprite);

/// Around its sprites, and its strokes with their halos.
Bounds boundsOf(const DrawList& list);

}  // namespace arclight
