#pragma once

#include <optional>

#include <glm/glm.hpp>

#include "gfx/image/svg/xml.hpp"

namespace arclight::svg {

/// Removes the number at the start of `text`, and returns it. It is 0 if there is none.
double takeNumber(std::string_view& text);

/// x, y, width and height.
std::optional<glm::dvec4> viewBoxOf(Element element);

/// What a library takes the outermost element's transform to be in. Browsers take it in pixels.
enum class TransformUnits { Pixels, ViewBox };

/// A browser turns and flips the outermost element about its middle, and both libraries about a corner. This
/// corrects a prepared SVG for that. Its result is only for drawing, as a packed SVG is prepared again on
/// each opening, and perhaps for the other library.
std::string withCentredTransform(std::string_view file, TransformUnits units);

}  // namespace arclight::svg
