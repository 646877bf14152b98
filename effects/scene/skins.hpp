#pragma once

#include "effects/scene/preset/preset.hpp"
#include "effects/scene/properties.hpp"

// Applies a scene's skins, and reads and writes the values in them.

namespace arclight {

/// The skin of that name, in any spelling. Throws InputError, with the names that there are, if there is
/// none.
const Skin& skinNamed(const Scene& scene, std::string_view name);

/// The scene with the skin's changes made, and with no skins or outputs of its own. Throws InputError, naming
/// the skin, if a change does not suit the scene.
LoadedPreset withSkin(const Scene& scene, const Skin& skin);

/// The value that a change gives. Nothing unless its path names one whole value, which that value suits.
std::optional<Property> changedValue(const Scene& scene, const Override& change);

/// A value as `--set` takes it, in the JSON that a skin holds.
std::string jsonOfOverride(const std::string& value);

/// The change that gives the row at `path` that value.
Override changeTo(std::string path, const ParamInfo& row, const Value& value);

}  // namespace arclight
