#pragma once

#include <glm/vec2.hpp>

#include "gfx/draw/color.hpp"

namespace arclight {

class TextureData;

/// A textured rectangle. All lengths in a draw list are canvas pixels.
struct Sprite {
    const TextureData* art = nullptr;  ///< Null is plain white.
    glm::vec2 position{0};             ///< Of its centre.
    glm::vec2 size{0};                 ///< A negative height mirrors it.
    glm::vec2 axis{1, 0};              ///< Unit vector along its width.
    Color color{1};
    float brightness = 1;
    float opacity = 1;
};

}  // namespace arclight
