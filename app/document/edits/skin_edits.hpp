#pragma once

#include "app/document/edits/value_ref.hpp"

// Edits a scene's skins. Each function keeps the skins, and their changes, sorted.
namespace arclight {

struct NamedColor {
    const char* name;
    Color color;
};

/// The colours that a new skin is offered in.
inline constexpr auto kSkinColors = std::to_array<NamedColor>({{"red", Color(255, 56, 36) / 255.0f},
                                                               {"orange", Color(255, 136, 32) / 255.0f},
                                                               {"gold", Color(255, 208, 48) / 255.0f},
                                                               {"green", Color(88, 240, 72) / 255.0f},
                                                               {"teal", Color(48, 240, 200) / 255.0f},
                                                               {"ice", Color(120, 204, 255) / 255.0f},
                                                               {"blue", Color(72, 108, 255) / 255.0f},
                                                               {"violet", Color(168, 88, 255) / 255.0f},
                                                               {"pink", Color(255, 88, 192) / 255.0f}});

/// Adds a skin that changes nothing, under `name` or a numbered form of it. Throws InputError at the limit.
Skin& addSkin(Scene& scene, const std::string& name);

/// Adds a skin in that colour. It sets the scene's first colour input or, if there is none or there is a
/// palette, turns the scene's hue until its main colour is that one.
Skin& addColorSkin(Scene& scene, const NamedColor& color);

/// Throws InputError if the name is not allowed, or is taken.
void renameSkin(Scene& scene, const std::string& old, const std::string& name);

/// Replaces the skin's change at that path, or adds it.
void setChange(Skin& skin, Override change);

/// What a skin usually changes: the inputs, the hue of the scene and of each group, and the layers' main
/// colours.
std::vector<ValueRef> skinnableValues(const Scene& scene);

/// The full path by which a skin names the value.
std::string skinPathOf(const ValueRef& value);

}  // namespace arclight
