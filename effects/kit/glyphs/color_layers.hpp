#pragma once

#include <string_view>
#include <vector>

#include <glm/mat3x3.hpp>

namespace arclight {

/// An outline that a colour glyph fills.
struct ColorLayer {
    unsigned glyph = 0;
    glm::dmat3 transform{1};  ///< In the font's units.
};

/// From a font's COLR table, of either version. Empty for a plain glyph. Throws InputError.
/// FreeType has calls for this, but Debian 12 builds it with those for version 1 turned off.
std::vector<ColorLayer> colorLayersOf(std::string_view table, unsigned glyph);

}  // namespace arclight
