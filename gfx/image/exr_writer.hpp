#pragma once

#include <string>

#include "gfx/base/image.hpp"

namespace arclight {

/// Encodes premultiplied linear light as an OpenEXR file: rows of half floats, with ZIP compression. It needs
/// libdeflate, so only the editor and the commands link it.
std::string encodeExr(const HdrImage& image);

}  // namespace arclight
