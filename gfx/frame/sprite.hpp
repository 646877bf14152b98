#pragma once

#include <cstdint>

#include <glm/vec2.hpp>

#include "gfx/base/color.hpp"
#include "gfx/base/plane_math.hpp"

namespace arclight {

class TextureData;

/// One picture among several that lie in an even grid.
struct FlipbookCell {
    std::uint8_t column = 0;
    std::uint8_t row = 0;
    std::uint8_t columns = 1;
    std::uint8_t rows = 1;
};

/// A textured rectangle. All lengths in a draw list are canvas pixels.
struct Sprite {
    const TextureData* art = nullptr;  ///< Null is plain white.
    glm::vec2 position{0};             ///< Of its centre.
    glm::vec2 size{0};                 ///< A negative height mirrors it.
    glm::vec2 axis{1, 0};              ///< Unit vector along its width.
    Color color{1};
    float brightness = 1;
    float opacity = 1;
    float skew = 0;            ///< How far its sides lean along the axis, for each pixel of height.
    FlipbookCell cell;         ///< The part of the art that it shows.
    std::uint32_t figure = 0;  ///< Its index among its list's figures, if its pass has those.

    /// From its top edge to its bottom edge, for each pixel of height.
    [[nodiscard]] glm::vec2 down() const { return perpendicular(axis) + axis * skew; }

    /// Dotted with an offset from its centre, this gives how far along its width that lies.
    [[nodiscard]] glm::vec2 across() const { return axis - perpendicular(axis) * skew; }
};

}  // namespace arclight
