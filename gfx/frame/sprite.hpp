#pragma once

#include <cstdint>
#include <span>

#include <glm/vec2.hpp>

#include "gfx/base/color.hpp"
#include "gfx/base/plane_math.hpp"
#include "gfx/base/rect.hpp"

namespace arclight {

class TextureData;
struct Transform;

/// One frame of a flipbook, which is art that holds a regular grid of frames.
struct FlipbookCell {
    std::uint8_t column = 0;
    std::uint8_t row = 0;
    std::uint8_t columns = 1;
    std::uint8_t rows = 1;

    /// Its whole texels, in art of that size. There is at least one.
    [[nodiscard]] Rect texelsIn(glm::ivec2 size) const {
        const glm::ivec2 corner = glm::ivec2(column, row) * size / glm::ivec2(columns, rows);
        return {corner, corner + glm::max(size / glm::ivec2(columns, rows), 1)};
    }
};

/// A textured rectangle. All lengths in a draw list are canvas pixels.
struct Sprite {
    const TextureData* art = nullptr;  ///< Null is plain white.
    glm::vec2 position{0};             ///< The sprite's centre.
    glm::vec2 size{0};                 ///< A negative height mirrors it.
    glm::vec2 axis{1, 0};              ///< Unit vector along its width.
    Color color{1};
    float brightness = 1;
    float opacity = 1;
    float skew = 0;     ///< How far its sides lean along the axis, for each pixel of height.
    FlipbookCell cell;  ///< The part of the art that it shows.
    /// An index into the list's figures. Used only if the sprite's command has `figures` set.
    std::uint32_t figure = 0;

    /// The vector from the top edge to the bottom edge, divided by the height.
    [[nodiscard]] glm::vec2 down() const { return perpendicular(axis) + axis * skew; }

    /// Dot this with an offset from the centre to get that point's distance along the width, allowing for
    /// skew.
    [[nodiscard]] glm::vec2 across() const { return axis - perpendicular(axis) * skew; }
};

/// Puts the sprites through the transform, and multiplies their opacity. `out` may be the same sprites.
void moveSprites(std::span<const Sprite> sprites, const Transform& transform, float opacity,
                 std::span<Sprite> out);

}  // namespace arclight
