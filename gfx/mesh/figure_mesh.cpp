#include "gfx/mesh/figure_mesh.hpp"

#include <algorithm>

#include "gfx/base/sort.hpp"

namespace arclight {
namespace {

/// How many steps of about `step` pixels a length takes.
std::size_t stepsIn(float pixels, float step, float least, float most) {
    return static_cast<std::size_t>(std::clamp(pixels / step, least, most));
}

}  // namespace

void FigureMesher::add(const Sprite& sprite, const Figure& figure, SpriteMedium medium,
                       const MeshSetting& setting) {
    const FigureShading shading(sprite, figure, medium, setting);
    if (shading.toList.flattens() || sprite.opacity * setting.opacity <= 0) return;
    const float sharpest = shading.halfWidth + shading.blur;
    const bool ramped = figure.rampRunsAlong == 0 && !shading.hasFlatRamp();
    outline_.trace(figure, shading.pixel / setting.detail, sharpest,
                   figure.glow > 0 ? std::max(shading.halfWidth + figure.glowSize, sharpest) : sharpest,
                   ramped && shading.solid());
    findRings(shading, ramped);

    const std::size_t first = setting.mesh->vertices().size();
    if (figure.erosion == 0 || figure.glow > 0)
        addCoat(shading, figure.erosion == 0 ? Coat::Whole : Coat::Halo, setting);
    if (figure.erosion > 0) addCoat(shading, Coat::Eroded, setting);
    if (setting.glare != nullptr && medium == SpriteMedium::Light)
        addTo(*setting.glare, shading, setting.mesh->vertices().subspan(first));
}

void FigureMesher::findRings(const FigureShading& shading, bool ramped) {
    const Figure& figure = shading.figure;
    const float pixel = shading.pixel;
    const float edge = shading.halfWidth;
    rings_.clear();
    const auto addSteps = [&](std::size_t steps, const auto& distanceAt) {
        for (std::size_t i = 0; i <= steps; ++i) {
            const float distance = distanceAt(static_cast<float>(i) / static_cast<float>(steps));
            rings_.push_back(distance);
            if (!shading.solid()) rings_.push_back(-distance);
        }
    };
    addSteps(stepsIn(2 * shading.blur / pixel, 1.25f, 1, 20),
             [&](float t) { return edge + (2 * t - 1) * shading.blur; });
    // A halo falls most steeply beside the edge.
    if (figure.glow > 0)
        addSteps(stepsIn(figure.glowSize / pixel, 2, 4, 16),
                 [&](float t) { return edge + t * (1 + t) / 2 * figure.glowSize; });
    if (!shading.solid())
        addSteps(ramped ? stepsIn(edge / pixel, 2, 1, 16) : 1,
                 [&](float t) { return t * std::max(edge - shading.blur, 0.0f); });

    for (float& ring : rings_) ring = std::max(ring, -outline_.depth());
    heapSort(rings_);
    const auto [repeats, end] =
        std::ranges::unique(rings_, [&](float a, float b) { return std::abs(b - a) < 0.05f * pixel; });
    rings_.erase(repeats, end);
    const bool filled = shading.solid() || rings_.front() <= -outline_.depth();
    innerRings_ = !filled || outline_.depth() == 0 ? 0
                  : ramped && shading.solid()      ? stepsIn(figure.radius / pixel, 5, 3, 40)
                                                   : 1;
}

void FigureMesher::addCoat(const FigureShading& shading, Coat coat, const MeshSetting& setting) {
    const std::span spokes = outline_.spokes();
    const std::size_t columns = innerRings_ + rings_.size();
    if (columns < 2) return;
    const Plane plane{setting.plane.of(shading.toList.origin), setting.plane.ofOffset(shading.toList.x),
                      setting.plane.ofOffset(shading.toList.y)};
    const std::span vertices = setting.mesh->addGrid(spokes.size(), columns);
    const auto form = static_cast<Figure::Form>(shading.figure.form);
    // Every spoke of a circle is shaded alike.
    const bool round = form == Figure::kCircle && shading.figure.rampRunsAlong == 0;
    points_.resize(vertices.size());
    for (std::size_t row = 0; row < spokes.size(); ++row) {
        FigureOutline::Spoke spoke = spokes[row];
        const float innermost = outline_.reach(spoke, rings_.front());
        // In a star, the inner rings are circles as far as they fit, as its ramp is.
        const float full =
            form == Figure::kStar ? std::max(shading.figure.radius + rings_.front(), innermost) : innermost;
        for (std::size_t column = 0; column < columns; ++column) {
            const bool inner = column < innerRings_;
            float distance =
                inner ? (column == 0 ? -outline_.depth() : rings_.front()) : rings_[column - innerRings_];
            // The inner rings crowd towards the edge, where most ramps are steepest.
            const float left = inner ? 1 - static_cast<float>(column) / static_cast<float>(innerRings_) : 0;
            float reach = column <= innerRings_
                              ? std::min(full * (1 - left * (0.3f + 0.7f * left)), innermost)
                              : outline_.reach(spoke, distance);
            // The two halves of an arc meet on its axis, and must not overlap there.
            if (form == Figure::kArc && spoke.origin.x * spoke.direction.x < 0)
                distance = reach = std::min(reach, -spoke.origin.x / spoke.direction.x);
            const glm::vec2 point = spoke.origin + spoke.direction * reach;

            MeshVertex& vertex = vertices[row * columns + column];
            vertex = round && row > 0
                         ? vertices[column]
                         : shading.vertexAt(distance, shading.outwardsAt(point, reach), spoke, coat);
            vertex.position = plane.of(point);
            if (coat == Coat::Eroded)
                vertex.coords = {point / shading.figure.grain, vertex.coords.z, vertex.coords.w};
            points_[row * columns + column] = point;
        }
    }
}

void FigureMesher::addTo(Glare& glare, const FigureShading& shading,
                         std::span<const MeshVertex> vertices) const {
    const std::size_t columns = innerRings_ + rings_.size();
    const float kept = (1 - shading.figure.erosion) * std::abs(shading.toList.determinant());
    for (; vertices.size() >= points_.size() && !vertices.empty();
         vertices = vertices.subspan(points_.size())) {
        for (std::size_t i = 0; i + columns + 1 < points_.size(); ++i) {
            if ((i + 1) % columns == 0) continue;
            const std::size_t opposite = i + columns + 1;
            const float area = std::abs(glm::dot(perpendicular(points_[opposite] - points_[i]),
                                                 points_[i + columns] - points_[i + 1])) /
                               2;
            glare.add(shading.toList.of((points_[i] + points_[opposite]) / 2.0f),
                      glm::vec3(vertices[i].color + vertices[opposite].color) * (kept * area / 2));
        }
    }
}

}  // namespace arclight
