#pragma once

#include "gfx/image/svg/css.hpp"
#include "gfx/image/svg/xml.hpp"

// What browsers draw and librsvg 2.54 passes over in silence. It is refused with later versions too, so that
// a preset opens on every machine or on none.
namespace arclight::svg {

constexpr std::string_view kTextCure = "turn its text into paths";

/// Whether requireNoGap needs to hear of a style sheet's declaration.
bool bearsOnGaps(const Declaration& declaration);

/// `styles` are the element's attributes, and then all else that may apply to it. Throws InputError.
void requireNoGap(Element element, const Declarations& styles);

bool holdsText(Element element);

}  // namespace arclight::svg
