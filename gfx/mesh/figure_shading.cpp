#include "gfx/mesh/figure_shading.hpp"

#include <algorithm>
#include <cstring>

namespace arclight {

FigureShading::FigureShading(const Sprite& sprite, const Figure& itsFigure, SpriteMedium medium,
                             const MeshSetting& setting)
    : figure(itsFigure),
      ramp(std::get<Image>(sprite.art->texels())),
      toList{sprite.axis * (sprite.size.x / 2 / figure.extent.x),
             sprite.down() * (sprite.size.y / 2 / figure.extent.y), sprite.position},
      pixel(setting.pixel / toList.scale()),
      blur(figure.softness / 2 + 0.7f * pixel),
      halfWidth(std::max(figure.width, 0.0f) / 2),
      color_(
          vertexColorOf(sprite.color, sprite.brightness, sprite.opacity * setting.opacity, medium, setting)),
      mode_(medium == SpriteMedium::Light ? setting.mode : ColorMode::Classic),
      glow_(0.3f * figure.glow * (1 - figure.erosion) * (1 - figure.erosion)) {}

bool FigureShading::hasFlatRamp() const {
    const auto flat = [&](int row) {
        return std::memcmp(&ramp.at(0, row), &ramp.at(1, row),
                           static_cast<std::size_t>(ramp.size.x - 1) * sizeof(Rgba8)) == 0;
    };
    return flat(0) && flat(1);
}

MeshVertex FigureShading::vertexAt(float distance, float outwards, const FigureOutline::Spoke& spoke,
                                   Coat coat) const {
    const float outside = solid() ? distance : std::abs(distance) - halfWidth;
    float cover = glm::smoothstep(-blur, blur, -outside);
    // With its far edge too, a line that is thinner than its blur gets dimmer.
    if (!solid()) cover -= glm::smoothstep(-blur, blur, -std::abs(distance) - halfWidth);
    const float spent = std::clamp(outside / figure.glowSize, 0.0f, 1.0f);
    const float halo = std::min(glow_ * (1 - spent) * (1 - spent) * (1 - spent) / (1 + 4 * spent), 1.0f);

    const float across = solid() ? outwards : 0.5f + distance * spoke.side / std::max(figure.width, 1e-6f);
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

float FigureShading::outwardsAt(glm::vec2 point, float reach) const {
    if (static_cast<Figure::Form>(figure.form) != Figure::kBox) return reach / figure.radius;
    return std::max(std::abs(point.x), std::abs(point.y) / std::max(figure.span, 1e-6f)) / figure.radius;
}

}  // namespace arclight
