#include "gfx/frame/sprite.hpp"

#include "gfx/base/lanes.hpp"
#include "gfx/base/transform.hpp"

namespace arclight {

void moveSprites(std::span<const Sprite> sprites, const Transform& transform, float opacity,
                 std::span<Sprite> out) {
    const Transform map = transform;
    // Nearly every transform only scales, turns and moves, which keeps a sprite's shape.
    const bool keepsShape = map.y == perpendicular(map.x);
    const float scale = map.scale();
    // The low lanes make the position, and the high ones the axis.
    const glm::vec2 turn = map.x / scale;
    const Lanes perX = lanesOf(map.x, turn);
    const Lanes perY = lanesOf(map.y, perpendicular(turn));
    const Lanes origin = lanesOf(map.origin, {0, 0});
    for (std::size_t i = 0; i < sprites.size(); ++i) {
        const Sprite& from = sprites[i];
        const Lanes old = lanesOf(from.position, from.axis);
        const Lanes moved = perX * Lanes{old[0], old[0], old[2], old[2]} +
                            perY * Lanes{old[1], old[1], old[3], old[3]} + origin;
        glm::vec2 axis = highPair(moved);
        glm::vec2 size = from.size * scale;
        float skew = from.skew;
        if (!keepsShape) {
            const glm::vec2 along = map.ofOffset(from.axis);
            const float stretch = glm::length(along);
            skew = glm::dot(map.ofOffset(from.down()), along) / map.determinant();
            axis = along / stretch;
            size = from.size * glm::vec2(stretch, map.determinant() / stretch);
        }
        Sprite& to = out[i] = from;
        to.position = lowPair(moved);
        to.size = size;
        to.axis = axis;
        to.opacity *= opacity;
        to.skew = skew;
    }
}

}  // namespace arclight
