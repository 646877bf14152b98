#pragma once

#include "gfx/base/image.hpp"

namespace arclight {

/// Makes the next mipmap level on the CPU. Drivers each round 8-bit levels differently, which dims a faint
/// glow by up to 7%. Where a side is odd, NVIDIA's drops its last texels, which moves the picture.
/// It takes an Image, a DeepImage or a Grid<float>.
template <class Pixel>
Grid<Pixel> halved(const Grid<Pixel>& image);

}  // namespace arclight
