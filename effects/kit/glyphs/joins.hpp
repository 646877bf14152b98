#pragma once

#include <span>

#include "effects/kit/glyphs/typeset.hpp"

// Deals with glyphs that overlap. Fonts draw joined letters, and marks such as a cedilla, to overlap a
// little.

namespace arclight {

/// Makes one shape of each group of glyphs whose ink touches, so that an outline goes round them all.
std::vector<Glyph> mergeTouching(std::span<const Glyph> glyphs);

/// Removes from each cursive glyph the ink that the glyphs just before it already cover. Otherwise their
/// light would add up, and the joins would be too bright.
void removeOverlaps(std::span<Glyph> glyphs);

}  // namespace arclight
