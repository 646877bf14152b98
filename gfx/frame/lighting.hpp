#pragma once

#include <glm/vec2.hpp>

#include "gfx/frame/sprite.hpp"

namespace arclight {

/// A lamp in the light field. In clear air its light at distance r is `power` / r.
struct Source {
    const TextureData* shape = nullptr;  ///< Null is a soft disc.
    glm::vec2 position{0};
    float radius = 0;  ///< A larger source throws softer shadows, and no more light.
    Color color{1};
    float power = 0;
};

/// How the light field is solved. A frame has only one field, so if layers disagree, the largest of each
/// value is used.
struct FieldSettings {
    float quality = 1;
    float reach = 900;  ///< The distance over which the air absorbs half of the light.
    float bounce = 0;
};

/// How one layer shows the light field.
struct Lighting {
    FieldSettings field;
    Sprite normalMap;  ///< If its art is null, the layer has no relief.
    float gain = 1;
    float relief = 1;
    float spill = 0.5f;  ///< How much of the light around an occluder spills onto its face.
    float haze = 0;
};

}  // namespace arclight
