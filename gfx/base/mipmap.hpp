#pragma once

#include "gfx/base/image.hpp"

namespace arclight {

/// The next mipmap level. Drivers round 8 bits each their own way, which dims a faint glow by up to 7%.
Image halved(const Image& image);

}  // namespace arclight
