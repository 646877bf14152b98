#pragma once

#include <string>

#include "gfx/base/image.hpp"

namespace arclight {

/// Encodes an RGBA PNG, several times sooner than `encodePng`. It needs libdeflate, so only the editor and
/// the commands link it.
std::string encodePngQuickly(const Image& image);

}  // namespace arclight
