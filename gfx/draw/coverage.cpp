#include "gfx/draw/coverage.hpp"

#include <glm/common.hpp>

#include "gfx/draw/line_sprites.hpp"
#include "gfx/draw/plane_math.hpp"
#include "gfx/draw/ribbon.hpp"
#include "gfx/draw/texture_data.hpp"
#include "gfx/draw/toon.hpp"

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

Bounds boundsOf(const DrawList& list) {
    Bounds all;
    for (const Sprite& sprite : list.sprites())
        all.add(Bounds::of(sprite.position - halfExtent(sprite), sprite.position + halfExtent(sprite)));
    for (const Stroke& stroke : list.strokes()) {
        Bounds line;
        float widest = 0;
        for (const StrokePoint& point : list.points(stroke)) {
            line.add(point.position);
            widest = std::max(widest, point.width);
        }
        float reach = ribbonReach(stroke.look, widest);
        if (list.pen.kind == StrokeKind::Sprites) reach = lineSpriteReach(list.pen, widest);
        if (list.pen.kind == StrokeKind::Toon) reach = std::max(reach, toonReach(stroke.look, widest));
        all.add(line.grown(reach));
    }
    return all;
}

}  // namespace arclight
