#pragma once

#include <span>

#include "effects/kit/glyphs/typeset.hpp"

// Fonts draw joined letters, and marks such as a cedilla, to overlap a little.

namespace arclight {

/// Makes one shape of each group of glyphs whose ink touches, so that an outline goes round them all.
std::vector<Glyph> mergeTouching(std::span<const Glyph> glyphs);

/// Takes from each cursive glyph the ink that those just before it have, so that added light is even.
void removeOverlaps(std::span<Glyph> glyphs);

}  // namespace arclight
