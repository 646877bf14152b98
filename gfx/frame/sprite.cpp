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
        const Lanes old = loaded(sprites[i].position, sprites[i].axis);
        const Lanes moved = perX * shuffled<0, 0, 2, 2>(old) + perY * shuffled<1, 1, 3, 3>(old) + origin;
        Sprite& to = out[i] = sprites[i];
        to.position = lowPair(moved);
        to.opacity *= opacity;
        if (keepsShape) {
            to.axis = highPair(moved);
            to.size *= scale;
            continue;
        }
        const glm::vec2 along = map.ofOffset(to.axis);
        const float stretch = glm::length(along);
        to.skew = glm::dot(map.ofOffset(to.down()), along) / map.determinant();
        to.axis = along / stretch;
        to.size *= glm::vec2(stretch, map.determinant() / stretch);
    }
}

}  // namespace arclight
