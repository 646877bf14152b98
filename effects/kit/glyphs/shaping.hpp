#pragma once

#include "effects/kit/glyphs/typeset.hpp"

namespace arclight {

/// Shapes text with FreeType and raqm. `typeset` calls it, through the Host, for any font that is not baked.
std::vector<Glyph> shapeText(const Typesetting& setting, const Assets& assets,
                             std::vector<std::string>& warnings);

}  // namespace arclight
