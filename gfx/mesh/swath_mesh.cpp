#include "gfx/mesh/swath_mesh.hpp"

#include "gfx/tessellate/coverage.hpp"

namespace arclight {
namespace {

/// A vertex has room for only one mipmap level, so the widest row picks it.
const MeshArt::Level& levelAcross(const MeshArt& art, std::span<const SwathRow> rows, float pixel) {
    float widest = pixel;
    for (const SwathRow& row : rows) widest = std::max(widest, glm::distance(row.from, row.to));
    std::size_t level = 0;
    while (level + 1 < art.levels.size() && art.levels[level].size.y > 1.5f * widest / pixel) ++level;
    return art.levels[level];
}

void addSwathTo(Glare& glare, std::span<const SwathVertex> grid, std::size_t columns, glm::vec3 gain) {
    for (std::size_t i = 0; i + columns + 1 < grid.size(); ++i) {
        if ((i + 1) % columns == 0) continue;
        const SwathVertex& corner = grid[i];
        const SwathVertex& opposite = grid[i + columns + 1];
        const float area = std::abs(glm::dot(perpendicular(opposite.position - corner.position),
                                             grid[i + columns].position - grid[i + 1].position)) /
                           2;
        glare.add((corner.position + opposite.position) / 2.0f,
                  glm::vec3(corner.color + opposite.color) * gain * (area * (1 - corner.wear) / 2));
    }
}

}  // namespace

void meshSwaths(const DrawList& list, SwathGrid& grid, MeshArtCache& arts, const MeshSetting& setting) {
    for (const Swath& swath : list.swaths()) {
        const std::span rows = list.rows(swath);
        if (!setting.view.touches(boundsOf(rows).glowing(setting.pixel))) continue;
        const MeshArt& art = arts.find(swath.art != nullptr ? *swath.art : *whiteArt(), {1, 1});
        const MeshArt::Level& level = levelAcross(art, rows, setting.pixel);
        const std::span laid = grid.lay(swath, rows, setting.pixel, {setting.mode, setting.opacity});
        const std::size_t columns = SwathGrid::columnsOf(swath);
        setting.mesh->use(art.texture);
        MeshVertex* out = setting.mesh->addGrid(laid.size() / columns, columns).data();
        for (const SwathVertex& vertex : laid) {
            *out++ = {setting.plane.of(vertex.position),
                      MeshVertex::kWorn - vertex.wear,
                      {level.corner + vertex.uv * level.size, vertex.grain},
                      swath.light ? setting.lightColor(vertex.color) : vertex.color};
        }
        if (setting.glare != nullptr && swath.light)
            addSwathTo(*setting.glare, laid, columns, art.meanLight * setting.exposure);
    }
}

}  // namespace arclight
