#pragma once

#include "gfx/gl/device.hpp"
#include "gfx/tessellate/swath_grid.hpp"

namespace arclight {

/// Draws swaths. Neighbours that are alike, as those of a crowd are, take one draw call.
class SwathPainter {
public:
    struct Coating {
        gl::Target& target;
        Blend blend;
    };

    explicit SwathPainter(gl::Device& device) : device_(device) {}

    /// Draws the first swath and those like it that follow, once for each coating. Returns the rest.
    std::span<const Swath> paint(const DrawList& list, std::span<const Swath> swaths,
                                 std::span<const Coating> coatings, glm::vec2 canvas, const Tinting& tinting);

private:
    gl::Device& device_;
    SwathGrid grid_;
};

}  // namespace arclight
