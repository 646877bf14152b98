#pragma once

#include <optional>
#include <string_view>

#include <glm/vec4.hpp>

#include "gfx/base/color.hpp"

namespace arclight {

/// Parses a CSS colour: a name such as "orange", hex digits, rgb() or hsl(). Returns nothing for other text.
std::optional<glm::vec4> parseCssColor(std::string_view text);

}  // namespace arclight
