#pragma once

#include "gfx/image/svg/css.hpp"
#include "gfx/image/svg/xml.hpp"

// A gap is a feature that browsers draw and librsvg 2.54 silently skips. Gaps are refused with later versions
// of librsvg too, so that a preset opens on every machine or on none.
namespace arclight::svg {

constexpr std::string_view kTextCure = "turn its text into paths";

/// Whether a style sheet's declaration matters to requireNoGap.
bool bearsOnGaps(const Declaration& declaration);

/// Throws InputError if the element uses a gap. `styles` holds its attributes, followed by every other
/// declaration that may apply to it.
void requireNoGap(Element element, const Declarations& styles);

/// Removes the colours that are gaps. resvg would draw one as black, and not use the fallback beside it.
Declarations withoutUnknownColors(Declarations declarations);

bool holdsText(Element element);

}  // namespace arclight::svg
