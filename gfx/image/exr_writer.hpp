#pragma once

#include <string>
#include <string_view>

#include "gfx/base/image.hpp"

namespace arclight {

/// The `software` attribute by which the reader knows our own files.
constexpr std::string_view kOwnExrSoftware = "Arclight";

/// The attributes that a header must have and that hardly ever vary, as a file stores them.
std::string defaultExrAttributes();

/// Encodes premultiplied linear light as an OpenEXR file: rows of half floats, with ZIP compression. It needs
/// libdeflate, so only the editor and the commands link it.
std::string encodeExr(const HdrImage& image);

}  // namespace arclight
