#pragma once

#include <string_view>

namespace arclight {

// Reads OpenEXR, which only the editor and the commands link. decodeExr is declared in picture_libraries.hpp.

/// Whether the file is an EXR that uses a feature which decodeExr does not support, such as DWA compression.
bool isUnsupportedExr(std::string_view file);

}  // namespace arclight
