#pragma once

#include <string>
#include <vector>

#include "effects/kit/assets/assets.hpp"

namespace arclight {

/// Of a glyph's coverage.
constexpr int kTexelsPerEm = 256;

/// One drawn shape. Lengths are in ems, from the centre of the whole text's ink.
struct Glyph {
    TextureDataPtr coverage;  ///< A mask.
    glm::vec2 corner{0};
    glm::vec2 size{0};
    bool rightToLeft = false;
    bool cursive = false;  ///< Its script joins its letters.
};

struct FontChoice {
    std::string file;  ///< Empty is the built-in one.
    int weight = 0;    ///< As CSS counts it. 0 is regular.
    int face = 0;      ///< Of a collection.
};

struct Typesetting {
    std::string text;
    FontChoice font;
    float letterSpacing = 0;
    float lineSpacing = 1;
};

/// Shapes the text in centred lines, and returns its glyphs in reading order. Characters that the font
/// lacks are left blank and named in `warnings`. Throws InputError.
std::vector<Glyph> typeset(const Typesetting& setting, const Assets& assets,
                           std::vector<std::string>& warnings);

/// Ends the name of a font that holds only one text's glyphs, as they were set. It needs no shaping to be
/// read.
constexpr std::string_view kBakedFontEnding = ".glyphs";

/// The bytes of such a font: a PNG of the glyphs, with their places in its own chunk.
std::string bakeGlyphs(const Typesetting& setting, const std::vector<Glyph>& glyphs);

}  // namespace arclight
