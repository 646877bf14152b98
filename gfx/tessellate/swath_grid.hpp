#pragma once

#include "gfx/base/bounds.hpp"
#include "gfx/frame/draw_list.hpp"
#include "gfx/tessellate/texels.hpp"

namespace arclight {

/// One point of a swath's grid. shaders/geometry/swath.vert reads it as three texels.
struct SwathVertex {
    glm::vec2 position;
    glm::vec2 uv;
    glm::vec4 color;  ///< Premultiplied, and for light through `asLight`.
    glm::vec2 grain;
    float wear;
    float last;  ///< 1 in a swath's last row, which no quad starts from.
};

/// Lays a grid over a swath, for our own renderer and for a mesh. Each row of the swath gets a vertex at each
/// of the ramp's stops, and more at its sides. A clear rim, a pixel wide, runs all round to smooth the
/// outline.
class SwathGrid {
public:
    static std::size_t columnsOf(const Swath& swath) { return swath.stopCount + 2 * sideColumnsOf(swath); }
    static std::size_t verticesOf(const Swath& swath) { return (swath.count + 2) * columnsOf(swath); }

    /// `pixel` is the size of a screen's pixel. The result is valid until the next call.
    std::span<const SwathVertex> lay(const Swath& swath, std::span<const SwathRow> rows, float pixel,
                                     const Tinting& tinting);

private:
    /// A soft side fades along a curve, and a hard one within a pixel.
    static std::size_t sideColumnsOf(const Swath& swath) { return swath.softness > 0 ? 4 : 2; }

    Pool<SwathVertex> vertices_;
};

}  // namespace arclight
