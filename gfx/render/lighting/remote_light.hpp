#pragma once

#include "gfx/frame/frame.hpp"
#include "gfx/render/toolkit.hpp"

namespace arclight {

/// Draws the frame's remote strokes again, with their light multiplied by their remoteness. Dividing this by
/// all the light tells a sky how far off the light in each pixel is. Returns null if no stroke is remote.
Lease drawRemoteLight(const Frame& frame, const Sky::Perspective& view, glm::ivec2 size, Toolkit& tools);

}  // namespace arclight
