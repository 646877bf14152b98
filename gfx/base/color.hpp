#pragma once

#include <glm/vec3.hpp>

namespace arclight {

/// sRGB values in 0..1, as a colour picker shows them.
using Color = glm::vec3;

enum class ColorMode {
    Linear,   ///< Light adds up in linear units and is tone-mapped.
    Classic,  ///< Stored values add up and clamp, as in most 2D engines.
};

/// Decodes sRGB.
glm::vec3 linearOf(Color color);

/// Decodes the colour from sRGB to linear light. In Classic mode it is returned unchanged.
inline glm::vec3 asLight(Color color, ColorMode mode) {
    return mode == ColorMode::Classic ? color : linearOf(color);
}

/// The colour that light shows over art, with no bloom. It is the tone map of shaders/common.glsl.
Color shownOver(Color art, glm::vec3 light, ColorMode mode);

/// The colour's place on a colour picker's wheel, in degrees from red. A grey's is 0.
float hueOf(Color color);
/// The colour at another place on that wheel: 120 degrees turn red to green. Greys stay as they are.
Color hueTurned(Color color, float degrees);

/// A more saturated colour with the same hue and peak. Greys and pure colours stay as they are.
glm::vec3 deepened(glm::vec3 color);

}  // namespace arclight
