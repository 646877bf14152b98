#pragma once

#include <array>

#include <glm/mat3x3.hpp>
#include <glm/vec2.hpp>

namespace arclight {

/// The chromaticities of red, green, blue and white.
using Primaries = std::array<glm::vec2, 4>;

constexpr Primaries kSrgbPrimaries{{{0.64f, 0.33f}, {0.3f, 0.6f}, {0.15f, 0.06f}, {0.3127f, 0.329f}}};

/// The matrix from linear light in the given primaries to linear sRGB, with white kept white. Throws
/// InputError if the primaries are degenerate.
glm::mat3 matrixToSrgb(const Primaries& given);

}  // namespace arclight
