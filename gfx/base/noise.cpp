#include "gfx/base/noise.hpp"

#include <glm/common.hpp>

#include "gfx/base/plane_math.hpp"

namespace arclight {

float cellHash(glm::ivec2 cell, std::uint32_t seed) {
    const glm::uvec2 place(cell);
    std::uint32_t bits = place.x * 0x9e3779b1U + place.y * 0x85ebca6bU + seed * 0xc2b2ae35U;
    bits = (bits ^ (bits >> 15U)) * 0x2c1b3c6dU;
    bits = (bits ^ (bits >> 12U)) * 0x297a2d39U;
    return static_cast<float>(bits >> 16U) / 65535;
}

float valueNoise(glm::vec2 point, std::uint32_t seed) {
    const glm::vec2 corner = glm::floor(point);
    const glm::ivec2 cell(corner);
    const glm::vec2 t = glm::smoothstep(0.0f, 1.0f, point - corner);
    const auto row = [&](int y) {
        return glm::mix(cellHash({cell.x, y}, seed), cellHash({cell.x + 1, y}, seed), t.x);
    };
    return glm::mix(row(cell.y), row(cell.y + 1), t.y);
}

float erosionNoise(glm::vec2 point, std::uint32_t seed) {
    constexpr glm::vec2 kFiner(1.7f, 1.3f);
    point = turnedBy(point, {0.88f, 0.48f}) + 0.37f;
    const glm::vec2 finer = turnedBy(point, kFiner);
    const float sum = 0.56f * valueNoise(point, seed) + 0.29f * valueNoise(finer + 17.3f, seed) +
                      0.15f * valueNoise(turnedBy(finer, kFiner) + 41.7f, seed);
    return glm::smoothstep(0.05f, 0.95f, sum);
}

}  // namespace arclight
