#pragma once

#include <glm/vec3.hpp>

namespace arclight {

/// sRGB values in 0..1, as a colour picker shows them.
using Color = glm::vec3;

enum class ColorMode {
    Linear,   ///< Light adds up in linear units and is tone-mapped.
    Classic,  ///< Stored values add up and clamp, as in most 2D engines.
};

/// The colour in the units that light is added in.
glm::vec3 asLight(Color color, ColorMode mode);

/// The same hue and peak, more saturated. Greys and pure colours stay as they are.
glm::vec3 deepened(glm::vec3 color);

}  // namespace arclight
