#pragma once

#include <array>
#include <cstdint>

#include <glm/vec2.hpp>

#include "gfx/base/color.hpp"

namespace arclight {

class TextureData;

/// One line across a Swath.
struct SwathRow {
    glm::vec2 from{0};
    glm::vec2 to{0};
    Color color{1};
    float opacity = 1;
    float along = 0;  ///< Where it lies in the swath's art, from 0 at the left to 1 at the right.
    float grain = 0;  ///< Where it lies in the noise that erodes the swath.
    float wear = 0;   ///< How much of it that noise has eaten, from 0 to 1.
};

/// The surface that a line has swept, as a series of rows. The `ribbon` effect draws these. It has another
/// name here, as a stroke's glowing strip is called a ribbon too.
struct Swath {
    const TextureData* art = nullptr;   ///< Null is plain white. Its top lies along the rows' `to`.
    const TextureData* ramp = nullptr;  ///< From the rows' `from` to their `to`, as rampTexture makes it.
    /// The places across it, in order and between 0 and 1, at which the ramp is read.
    std::array<float, 12> stops{};
    std::uint8_t stopCount = 0;
    bool light = true;  ///< Otherwise it is paint.
    float brightness = 1;
    float opacity = 1;
    float softness = 0;     ///< The width over which each side fades in.
    glm::vec2 grain{0};     ///< Where its two sides lie in the noise.
    std::size_t first = 0;  ///< Its rows, among those of its list.
    std::size_t count = 0;
};

}  // namespace arclight
