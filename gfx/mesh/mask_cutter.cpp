#include "gfx/mesh/mask_cutter.hpp"

namespace arclight {

MaskCutter::Corner MaskCutter::cornerOf(const MeshVertex& vertex, glm::vec2 point) const {
    return {vertex, point, mask_->at(point), kUnwritten};
}

void MaskCutter::cut(const Mesh& whole, const MaskField& mask, const MeshSetting& setting) {
    mask_ = &mask;
    out_ = setting.mesh;
    corners_.clear();
    const std::span corners = corners_.extend(whole.vertices().size());
    for (std::size_t i = 0; const MeshVertex& vertex : whole.vertices())
        corners[i++] = cornerOf(vertex, setting.plane.pointOf(vertex.position));

    for (const Mesh::Range& range : whole.ranges()) {
        out_->use(range.texture == 0 ? nullptr : whole.textures()[range.texture]);
        const std::span indices = whole.indices().subspan(range.firstIndex, range.indexCount);
        for (std::size_t i = 0; i < indices.size(); i += 3)
            addTriangle(corners[indices[i]], corners[indices[i + 1]], corners[indices[i + 2]]);
    }
}

void MaskCutter::addTriangle(Corner& a, Corner& b, Corner& c) {
    const std::array corners{&a, &b, &c};
    std::optional<std::size_t> longest;
    float greatest = 0;
    for (std::size_t i = 0; i < 3; ++i) {
        const Corner& from = *corners[i];
        const Corner& to = *corners[(i + 1) % 3];
        const float length = glm::distance(from.point, to.point);
        // Far from the origin, floats may be too coarse to have a point in between.
        const float least =
            1e-5f * (std::abs(from.point.x + to.point.x) + std::abs(from.point.y + to.point.y));
        if (length <= std::max({from.mask.reach, to.mask.reach, greatest, least})) continue;
        greatest = length;
        longest = i;
    }
    if (longest) {
        Corner& from = *corners[*longest];
        Corner& to = *corners[(*longest + 1) % 3];
        Corner& opposite = *corners[(*longest + 2) % 3];
        const MeshVertex& one = from.vertex;
        const MeshVertex& other = to.vertex;
        Corner middle = cornerOf({(one.position + other.position) / 2.0f, (one.kind + other.kind) / 2,
                                  (one.coords + other.coords) / 2.0f, (one.color + other.color) / 2.0f},
                                 (from.point + to.point) / 2.0f);
        addTriangle(from, middle, opposite);
        return addTriangle(middle, to, opposite);
    }
    if (a.mask.value + b.mask.value + c.mask.value == 0) return;
    for (Corner* corner : corners) {
        if (corner->index != kUnwritten) continue;
        MeshVertex masked = corner->vertex;
        // The alpha of light only marks it as light.
        masked.color *= glm::vec4(glm::vec3(corner->mask.value), masked.color.a < 0 ? 1 : corner->mask.value);
        corner->index = out_->addVertex(masked);
    }
    out_->addTriangle(a.index, b.index, c.index);
}

}  // namespace arclight
