#pragma once

#include <string>
#include <string_view>

#include "gfx/base/image.hpp"

namespace arclight {

// OpenEXR support, which only the editor and the commands link. decodeExr is declared in
// picture_libraries.hpp.

/// Encodes premultiplied linear light as half floats.
std::string encodeExr(const HdrImage& image);

/// Whether the file is an EXR that uses a feature which decodeExr does not support, such as DWA compression.
bool isUnsupportedExr(std::string_view file);

}  // namespace arclight
