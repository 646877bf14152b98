#pragma once

#include <optional>
#include <string_view>

#include "gfx/draw/color.hpp"

namespace arclight {

/// Reads a name such as "orange", hex digits, rgb() or hsl(), as CSS does. Nothing if it is none of those.
/// Throws InputError for a colour that is not opaque.
std::optional<Color> parseCssColor(std::string_view text);

}  // namespace arclight
