#pragma once

#include "effects/kit/glyphs/typeset.hpp"

namespace arclight {

/// `typeset` for a real font.
std::vector<Glyph> shapeText(const Typesetting& setting, const Assets& assets,
                             std::vector<std::string>& warnings);

}  // namespace arclight
