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

/// How a frame's one light field is solved. Where layers differ, the largest of each value holds.
struct FieldSettings {
    float quality = 1;
    float reach = 900;  ///< The air takes half of the light over this distance.
    float bounce = 0;
};

/// How one layer shows the light field.
struct Lighting {
    FieldSettings field;
    Sprite normalMap;  ///< With no art there is no relief.
    float gain = 1;
    float relief = 1;
    float spill = 0.5f;  ///< Of the light around an occluder, onto its own face.
    float haze = 0;
};

}  // namespace arclight
