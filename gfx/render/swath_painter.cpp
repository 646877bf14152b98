#include "gfx/render/swath_painter.hpp"

#include <cstring>

#include "gfx/tessellate/coverage.hpp"

namespace arclight {

std::span<const Swath> SwathPainter::paint(const DrawList& list, std::span<const Swath> swaths,
                                           std::span<const Coating> coatings, glm::vec2 canvas,
                                           const Tinting& tinting) {
    constexpr std::size_t kTexelsEach = sizeof(SwathVertex) / sizeof(glm::uvec4);
    const Swath& model = swaths.front();
    std::size_t count = 0;
    std::size_t vertices = 0;
    for (const Swath& swath : swaths) {
        const bool alike = swath.art == model.art && swath.light == model.light &&
                           SwathGrid::columnsOf(swath) == SwathGrid::columnsOf(model);
        if (!alike || (vertices + SwathGrid::verticesOf(swath)) * kTexelsEach > gl::Stream::kMostTexels)
            break;
        vertices += SwathGrid::verticesOf(swath);
        ++count;
    }

    const Rect whole = coatings.front().target.whole();
    const glm::vec2 scale = glm::vec2(whole.size()) / canvas;
    Texels& texels = device_.streamFor(vertices * kTexelsEach);
    const auto first = static_cast<int>(texels.size());
    Bounds bounds;
    for (const Swath& swath : swaths.first(count)) {
        const std::span grid = grid_.lay(swath, list.rows(swath), 1 / scale.x, tinting);
        std::memcpy(static_cast<void*>(texels.extend(grid.size() * kTexelsEach).data()), grid.data(),
                    grid.size_bytes());
        bounds.add(boundsOf(list.rows(swath)));
        device_.stats.segments += swath.count - 1;
    }
    // The rim may reach a few pixels past a side that runs along the blade.
    const Rect area = Rect::around(bounds.low * scale - 4.0f, bounds.high * scale + 4.0f).within(whole);
    const std::size_t columns = SwathGrid::columnsOf(model);
    const TextureData* art =
        model.art != nullptr && model.art->scalable() ? device_.textures.redrawn(*model.art, 2) : model.art;
    for (const Coating& coating : area.empty() ? coatings.first(0) : coatings) {
        device_.run({coating.target, coating.blend, area},
                    programs::Swath{.stream = device_.stream(),
                                    .first = first,
                                    .canvas = canvas,
                                    .columns = static_cast<int>(columns),
                                    .art = {&device_.textures.textureFor(art)},
                                    .decodes = model.light && tinting.mode == ColorMode::Linear},
                    {gl::Geometry::Primitive::Quads, 4 * (vertices / columns) * (columns - 1)});
    }
    return swaths.subspan(count);
}

}  // namespace arclight
