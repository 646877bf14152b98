#pragma once

#include <string_view>
#include <vector>

#include <glm/mat3x3.hpp>

namespace arclight {

/// One of the outlines that make up a colour glyph.
struct ColorLayer {
    unsigned glyph = 0;
    glm::dmat3 transform{1};  ///< In the font's units.
};

/// Reads a glyph's layers from a font's COLR table, version 0 or 1. Empty for a plain glyph. Throws
/// InputError. FreeType has calls for this, but Debian 12 builds it without those for version 1.
std::vector<ColorLayer> colorLayersOf(std::string_view table, unsigned glyph);

}  // namespace arclight
