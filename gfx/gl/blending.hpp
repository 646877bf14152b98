#pragma once

#include "gfx/draw/blend.hpp"

namespace arclight::gl {

/// Sets GL's blend state. In a float target Subtract can go below zero; the batcher mends that.
void setBlend(Blend blend);

}  // namespace arclight::gl
