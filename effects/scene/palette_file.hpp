#pragma once

#include "effects/kit/assets/assets.hpp"
#include "gfx/base/color.hpp"

namespace arclight {

/// Whether the name is that of a palette in text: GIMP's .gpl, or a .hex list. Any other is a picture.
bool namesTextPalette(std::string_view name);

/// Appends the colours of a palette's file that `colors` lacks. A picture's colours are its opaque pixels.
/// Throws InputError if the file has none, or if the list grows past kMostPaletteColors.
void addPaletteColors(const std::string& name, Assets assets, std::vector<Color>& colors);

}  // namespace arclight
