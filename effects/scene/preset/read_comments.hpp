#pragma once

#include "effects/scene/preset/json_text.hpp"
#include "effects/scene/scene.hpp"

namespace arclight {

/// The comments of a preset's text, which the JSON parser passes over. `json` is what it made of that text,
/// and `scene` what was read from the JSON.
Comments readComments(std::string_view text, const Json& json, const Scene& scene);

}  // namespace arclight
