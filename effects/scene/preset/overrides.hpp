#pragma once

#include "effects/scene/preset/json_text.hpp"
#include "effects/scene/preset/preset.hpp"

namespace arclight {

/// Numbers and switches stay text, as the reader takes "80" for 80. So a label may be set to 80 too.
Json parseOverrideValue(const std::string& text);

/// Puts the override's value into the JSON of `scene`, where it is then read and checked like any other.
/// Returns its path as messages spell it, with layers by number and keys as they are saved.
std::string applyOverride(Json& preset, const Scene& scene, const Override& change);

}  // namespace arclight
