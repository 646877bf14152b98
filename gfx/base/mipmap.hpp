#pragma once

#include "gfx/base/image.hpp"

namespace arclight {

/// Makes the next mipmap level on the CPU. Drivers each round 8-bit levels differently, which dims a faint
/// glow by up to 7%.
Image halved(const Image& image);

}  // namespace arclight
