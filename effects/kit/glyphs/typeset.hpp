#pragma once

#include <string>
#include <vector>

#include "effects/kit/assets.hpp"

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

struct Typesetting {
    std::string text;
    std::string font;  ///< Empty is the built-in one.
    float letterSpacing = 0;
    float lineSpacing = 1;
};

/// Shapes the text in centred lines, and returns its glyphs in reading order. Characters that the font
/// lacks are left blank and named in `warnings`. Throws InputError.
std::vector<Glyph> typeset(const Typesetting& setting, const Assets& assets,
                           std::vector<std::string>& warnings);

}  // namespace arclight
