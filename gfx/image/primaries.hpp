#pragma once

#include <array>

#include <glm/mat3x3.hpp>
#include <glm/vec2.hpp>

namespace arclight {

/// The chromaticities of red, green, blue and white.
using Primaries = std::array<glm::vec2, 4>;

/// From linear light in those primaries to linear sRGB, with white kept white. Throws InputError if they span
/// no colours. A game's library lacks it.
glm::mat3 matrixToSrgb(const Primaries& given);

}  // namespace arclight
