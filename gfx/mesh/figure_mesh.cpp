#include "gfx/mesh/figure_mesh.hpp"

#include <algorithm>
#include <cstring>

namespace arclight {
namespace {

/// How many steps of about `step` pixels a length takes.
std::size_t stepsIn(float pixels, float step, float least, float most) {
    return static_cast<std::size_t>(std::clamp(pixels / step, least, most));
}

bool isFlat(const Image& ramp) {
    const auto flat = [&](int row) {
        return std::memcmp(&ramp.at(0, row), &ramp.at(1, row),
                           static_cast<std::size_t>(ramp.size.x - 1) * sizeof(Rgba8)) == 0;
    };
    return flat(0) && flat(1);
}

}  // namespace

/// The formulas of shaders/geometry/figure.frag, for one sprite.
class FigureMesher::Shading {
public:
    Shading(const Sprite& sprite, const Figure& itsFigure, SpriteMedium medium, const MeshSetting& setting)
        : figure(itsFigure),
          ramp(std::get<Image>(sprite.art->texels())),
          toList{sprite.axis * (sprite.size.x / 2 / figure.extent.x),
                 sprite.down() * (sprite.size.y / 2 / figure.extent.y), sprite.position},
          pixel(setting.pixel / toList.scale()),
          blur(figure.softness / 2 + 0.7f * pixel),
          halfWidth(std::max(figure.width, 0.0f) / 2),
          color_(vertexColorOf(sprite.color, sprite.brightness, sprite.opacity * setting.opacity, medium,
                               setting)),
          mode_(medium == SpriteMedium::Light ? setting.mode : ColorMode::Classic),
          glow_(0.3f * figure.glow * (1 - figure.erosion) * (1 - figure.erosion)) {}

    [[nodiscard]] bool solid() const { return figure.width < 0; }

    /// `distance` is outside the outline, and `outwards` is as in the shader. The position is left to the
    /// caller.
    [[nodiscard]] MeshVertex vertexAt(float distance, float outwards, const FigureOutline::Spoke& spoke,
                                      Coat coat) const {
        const float outside = solid() ? distance : std::abs(distance) - halfWidth;
        float cover = glm::smoothstep(-blur, blur, -outside);
        // With its far edge too, a line that is thinner than its blur gets dimmer.
        if (!solid()) cover -= glm::smoothstep(-blur, blur, -std::abs(distance) - halfWidth);
        const float spent = std::clamp(outside / figure.glowSize, 0.0f, 1.0f);
        const float halo = std::min(glow_ * (1 - spent) * (1 - spent) * (1 - spent) / (1 + 4 * spent), 1.0f);

        const float across =
            solid() ? outwards : 0.5f + distance * spoke.side / std::max(figure.width, 1e-6f);
        const float place = std::clamp(figure.rampRunsAlong > 0 ? spoke.along : across, 0.0f, 1.0f);
        const auto texel = static_cast<int>(std::lrint(place * 255));
        const glm::vec3 tint = asLight(Color(ramp.at(texel, 0)) / 255.0f, mode_);
        const float opacity = static_cast<float>(ramp.at(texel, 1).r) / 255;

        float share = opacity * (coat == Coat::Whole  ? glm::mix(halo, 1.0f, cover)
                                 : coat == Coat::Halo ? halo
                                                      : cover * (1 - halo));
        // Paint hides some of its own halo, and must make up for that.
        if (coat == Coat::Eroded && color_.a > 0) share /= std::max(1 - color_.a * opacity * halo, 1e-3f);
        MeshVertex vertex{
            .kind = MeshVertex::kPlain,
            .color = {glm::vec3(color_) * tint * share, color_.a > 0 ? color_.a * share : color_.a}};
        if (coat != Coat::Eroded) return vertex;

        // It eats in from the edge, and sooner where the noise is low.
        const float depth =
            std::clamp(solid() ? 1 - outwards : -outside / std::max(halfWidth, 1e-6f), 0.0f, 1.0f);
        const float byDepth = solid() ? 0.55f : 0.2f;
        const float slack = std::min(blur / figure.grain, 0.5f);
        vertex.kind = MeshVertex::kEroded + figure.seed;
        vertex.coords =
            glm::vec4(0, 0, figure.erosion * (1 + 2 * slack) - slack - byDepth * depth, 1 - byDepth) / slack;
        return vertex;
    }

    [[nodiscard]] float outwardsAt(glm::vec2 point, float reach) const {
        if (static_cast<Figure::Form>(figure.form) != Figure::kBox) return reach / figure.radius;
        return std::max(std::abs(point.x), std::abs(point.y) / std::max(figure.span, 1e-6f)) / figure.radius;
    }

    const Figure& figure;
    const Image& ramp;
    const Transform toList;
    const float pixel;  ///< The size of a screen's pixel in the figure.
    const float blur;
    const float halfWidth;

private:
    glm::vec4 color_;
    ColorMode mode_;
    float glow_;
};

void FigureMesher::add(const Sprite& sprite, const Figure& figure, SpriteMedium medium,
                       const MeshSetting& setting) {
    const Shading shading(sprite, figure, medium, setting);
    if (shading.toList.flattens() || sprite.opacity * setting.opacity <= 0) return;
    const float sharpest = shading.halfWidth + shading.blur;
    const bool ramped = figure.rampRunsAlong == 0 && !isFlat(shading.ramp);
    outline_.trace(figure, shading.pixel / setting.detail, sharpest,
                   figure.glow > 0 ? std::max(shading.halfWidth + figure.glowSize, sharpest) : sharpest,
                   ramped && shading.solid());
    findRings(shading, ramped);

    const std::size_t first = setting.mesh.vertices().size();
    if (figure.erosion == 0 || figure.glow > 0)
        addCoat(shading, figure.erosion == 0 ? Coat::Whole : Coat::Halo, setting);
    if (figure.erosion > 0) addCoat(shading, Coat::Eroded, setting);
    if (setting.glare != nullptr && medium == SpriteMedium::Light)
        addTo(*setting.glare, shading, setting.mesh.vertices().subspan(first));
}

void FigureMesher::findRings(const Shading& shading, bool ramped) {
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
    std::ranges::sort(rings_);
    const auto [repeats, end] =
        std::ranges::unique(rings_, [&](float a, float b) { return std::abs(b - a) < 0.05f * pixel; });
    rings_.erase(repeats, end);
    const bool filled = shading.solid() || rings_.front() <= -outline_.depth();
    innerRings_ = !filled || outline_.depth() == 0 ? 0
                  : ramped && shading.solid()      ? stepsIn(figure.radius / pixel, 5, 3, 40)
                                                   : 1;
}

void FigureMesher::addCoat(const Shading& shading, Coat coat, const MeshSetting& setting) {
    const std::span spokes = outline_.spokes();
    const std::size_t columns = innerRings_ + rings_.size();
    if (columns < 2) return;
    const Plane plane{setting.plane.of(shading.toList.origin), setting.plane.ofOffset(shading.toList.x),
                      setting.plane.ofOffset(shading.toList.y)};
    const std::span vertices = setting.mesh.addGrid(spokes.size(), columns);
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

void FigureMesher::addTo(Glare& glare, const Shading& shading, std::span<const MeshVertex> vertices) const {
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
