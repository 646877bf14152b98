#include "gfx/draw/coverage.hpp"

#include <glm/common.hpp>

#include "gfx/draw/plane_math.hpp"
#include "gfx/draw/texture_data.hpp"

namespace arclight {

float coverageAt(const Sprite& sprite, glm::vec2 point) {
    const glm::vec2 offset = point - sprite.position;
    const glm::vec2 local(glm::dot(offset, sprite.across()), glm::dot(offset, perpendicular(sprite.axis)));
    if (2 * std::abs(local.x) >= sprite.size.x || 2 * std::abs(local.y) >= std::abs(sprite.size.y)) return 0;
    if (sprite.art == nullptr) return sprite.opacity;
    const glm::ivec2 size = sprite.art->size();
    const glm::ivec2 texel((local / sprite.size + 0.5f) * glm::vec2(size));
    return sprite.art->alphaAt(glm::min(texel, size - 1)) * sprite.opacity;
}

glm::vec2 halfExtent(const Sprite& sprite) {
    return (glm::abs(sprite.axis * sprite.size.x) + glm::abs(sprite.down() * sprite.size.y)) / 2.0f;
}

}  // namespace arclight
