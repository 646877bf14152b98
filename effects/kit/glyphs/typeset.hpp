#pragma once

#include <string>
#include <vector>

#include "effects/kit/assets/assets.hpp"

// Turns text into placed glyphs, from a font file or from a baked font.

namespace arclight {

/// The resolution of a glyph's coverage mask.
constexpr int kTexelsPerEm = 256;

/// One drawn shape. Lengths are in ems, from the centre of the whole text's ink.
struct Glyph {
    TextureDataPtr coverage;  ///< A mask of its ink.
    glm::vec2 corner{0};
    glm::vec2 size{0};
    bool rightToLeft = false;
    bool cursive = false;  ///< Its script joins its letters.
};

/// Which font to use, and at what weight.
struct FontChoice {
    std::string file;  ///< Empty means the built-in font.
    int weight = 0;    ///< A CSS weight, such as 700 for bold. 0 is regular.
    int face = 0;      ///< The index of the face in a font collection.
};

/// A text, with all that decides how it is laid out.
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

/// The extension of a baked font. Such a font holds only one text's glyphs, already laid out, so it can be
/// read without a text shaper.
constexpr std::string_view kBakedFontEnding = ".glyphs";

/// Returns the file of a baked font: a PNG of the glyphs, with their positions in a custom chunk.
std::string bakeGlyphs(const Typesetting& setting, const std::vector<Glyph>& glyphs);

}  // namespace arclight
