#pragma once

#include <optional>
#include <string_view>

#include <glm/vec4.hpp>

#include "gfx/base/color.hpp"

namespace arclight {

/// Reads a name such as "orange", hex digits, rgb() or hsl(), as CSS does. Nothing if it is none of those.
std::optional<glm::vec4> parseCssColor(std::string_view text);

}  // namespace arclight
