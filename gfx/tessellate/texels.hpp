#pragma once

#include <bit>
#include <cstdint>

#include <glm/vec2.hpp>
#include <glm/vec4.hpp>

#include "gfx/base/color.hpp"
#include "gfx/base/pool.hpp"

namespace arclight {

/// Geometry in the form that the vertex shaders read: four 32-bit words at a time, of which most are floats.
using Texels = Pool<glm::uvec4>;

inline std::uint32_t bitsOf(float value) {
    return std::bit_cast<std::uint32_t>(value);
}

inline float floatOf(std::uint32_t bits) {
    return std::bit_cast<float>(bits);
}

inline glm::uvec4 texelOf(glm::vec2 first, glm::vec2 second) {
    return {bitsOf(first.x), bitsOf(first.y), bitsOf(second.x), bitsOf(second.y)};
}

/// How colours and brightness become the light or the paint that is drawn.
struct Tinting {
    ColorMode mode = ColorMode::Classic;
    float opacity = 1;
};

}  // namespace arclight
