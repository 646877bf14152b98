#pragma once

#include "gfx/mesh/atlas.hpp"
#include "gfx/mesh/setting.hpp"

namespace arclight {

/// How a run of sprites combines with what lies beneath.
enum class SpriteMedium {
    Light,
    Paint,
    AddedPaint,  ///< It is added, and covers nothing.
};

/// A sprite's vertex colour, at the opacity given.
inline glm::vec4 vertexColorOf(Color color, float brightness, float opacity, SpriteMedium medium,
                               const MeshSetting& setting) {
    if (medium == SpriteMedium::Light)
        return setting.lightColor(asLight(color, setting.mode) * (brightness * opacity));
    return {color * setting.illumination * (brightness * opacity),
            medium == SpriteMedium::Paint ? opacity : 0};
}

/// Adds a quad for each sprite, or a triangle for a soft dot. `least` is as in QuadOptions.
void meshSprites(std::span<const Sprite> sprites, SpriteMedium medium, glm::vec2 least, MeshArtCache& arts,
                 const MeshSetting& setting);

}  // namespace arclight
