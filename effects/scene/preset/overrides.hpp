#pragma once

#include "effects/scene/preset/json_text.hpp"
#include "effects/scene/preset/preset.hpp"

namespace arclight {

/// With every value written out, and without its packed files.
Json jsonOf(Scene scene);

/// Numbers and switches stay text, as the reader takes "80" for 80. So a label may be set to 80 too.
Json parseOverrideValue(const std::string& text);

/// Puts the override's value into the JSON of `scene`, where it is then read and checked like any other.
/// It takes the place of any binding of that value. Returns its path as spellPath does.
std::string applyOverride(Json& preset, const Scene& scene, const Override& change);

/// False for a path that names whole layers, or all the inputs.
bool namesValues(std::string_view path);

/// Where a layer's animation is in its preset, or the scene's own.
struct AnimationPlace {
    std::optional<std::size_t> layer;

    /// `key` is "keys", "bind" or "wiggle".
    [[nodiscard]] std::string block(std::string_view key) const;
    /// Of the value that a track path names.
    [[nodiscard]] std::string pathOf(const std::string& trackPath) const;
};

void forEachAnimation(const Scene& scene,
                      const std::function<void(const Animation&, const AnimationPlace&)>& visit);

}  // namespace arclight
