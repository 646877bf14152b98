#pragma once

#include <optional>

#include <glm/glm.hpp>

#include "gfx/image/svg/xml.hpp"

namespace arclight::svg {

/// Removes the number at the start of `text`, and returns it. It is 0 if there is none.
double takeNumber(std::string_view& text);

/// x, y, width and height.
std::optional<glm::dvec4> viewBoxOf(Element element);

/// Whether this build's library takes the outermost element's transform in the units of the viewBox. Browsers
/// take it in pixels.
bool libraryTransformsInViewBox();

/// A browser turns and flips the outermost element about its middle, and both libraries about a corner. This
/// corrects the transform of `root` for that. `size` is the picture's, in pixels.
void centreTransform(Element root, glm::dvec2 size);

}  // namespace arclight::svg
