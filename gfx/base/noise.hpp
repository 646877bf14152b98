#pragma once

#include <cstdint>

#include <glm/vec2.hpp>

// The noise of shaders/geometry/cover.glsl, for what must match it with no GL. Each gives from 0 to 1.
namespace arclight {

float cellHash(glm::ivec2 cell, std::uint32_t seed);
float valueNoise(glm::vec2 point, std::uint32_t seed);
float erosionNoise(glm::vec2 point, std::uint32_t seed);

}  // namespace arclight
