#pragma once

#include <string>
#include <string_view>

#include "gfx/base/image.hpp"

namespace arclight {

// Only the editor and the commands link these. logo_formats.hpp declares decodeExr.

/// Half floats, from linear light that is premultiplied.
std::string encodeExr(const HdrImage& image);

/// Whether it is an EXR of a kind that decodeExr refuses although it is whole, such as one compressed by DWA.
bool isUnsupportedExr(std::string_view file);

}  // namespace arclight
