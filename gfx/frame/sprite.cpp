#include "gfx/frame/sprite.hpp"

#include "gfx/base/transform.hpp"

namespace arclight {

void moveSprites(std::span<const Sprite> sprites, const Transform& transform, float opacity,
                 std::span<Sprite> out) {
    const Transform map = transform;
    // Nearly every transform only scales, turns and moves, which keeps a sprite's shape.
    const bool keepsShape = map.y == perpendicular(map.x);
    const float scale = map.scale();
    const glm::vec2 turn = map.x / scale;
    for (std::size_t i = 0; i < sprites.size(); ++i) {
        const Sprite& from = sprites[i];
        glm::vec2 axis = turn * from.axis.x + perpendicular(turn) * from.axis.y;
        glm::vec2 size = from.size * scale;
        float skew = from.skew;
        if (!keepsShape) {
            const glm::vec2 along = map.ofOffset(from.axis);
            const float stretch = glm::length(along);
            skew = glm::dot(map.ofOffset(from.down()), along) / map.determinant();
            axis = along / stretch;
            size = from.size * glm::vec2(stretch, map.determinant() / stretch);
        }
        out[i] = {from.art,        map.of(from.position),  size, axis,      from.color,
                  from.brightness, from.opacity * opacity, skew, from.cell, from.figure};
    }
}

}  // namespace arclight
