#include "gfx/mesh/mask_field.hpp"

#include "gfx/base/noise.hpp"

namespace arclight {
namespace {

constexpr glm::vec3 kLuma(0.2126f, 0.7152f, 0.0722f);

/// The least length to which the transform shrinks a unit vector, or a little less.
float shortestOf(const Transform& transform) {
    const float lengths = glm::length(glm::vec2(glm::length(transform.x), glm::length(transform.y)));
    const float area = std::abs(transform.determinant());
    const float gap = std::sqrt(std::max(lengths * lengths - 2 * area, 0.0f));
    return (std::sqrt(lengths * lengths + 2 * area) - gap) / 2;
}

/// Turns marks of 0 into each texel's distance from the nearest, by a sweep down and a sweep up.
void spreadClearances(Grid<std::uint8_t>& grid) {
    for (const int way : {1, -1}) {
        for (int i = 0; i < grid.size.x * grid.size.y; ++i) {
            const int index = way > 0 ? i : grid.size.x * grid.size.y - 1 - i;
            const glm::ivec2 texel(index % grid.size.x, index / grid.size.x);
            int nearest = grid.at(texel);
            for (const glm::ivec2 step : {glm::ivec2(1, 0), {-1, 1}, {0, 1}, {1, 1}}) {
                if (grid.contains(texel - step * way))
                    nearest = std::min(nearest, grid.at(texel - step * way) + 1);
            }
            grid.at(texel) = static_cast<std::uint8_t>(nearest);
        }
    }
}

}  // namespace

void MaskField::begin(const LayerMask& mask, const MeshSetting& setting) {
    // Cuts that are finer than this many pixels cost more than they show.
    constexpr float kFinestCut = 1.25f;
    mask_ = mask;
    mode_ = setting.mode;
    view_ = setting.view;
    finest_ = kFinestCut * setting.pixel / std::min(setting.detail, 1.0f);
    parts_.clear();
    shapes_.clear();
    std::erase_if(known_, [](const auto& entry) { return entry.second.art.expired(); });
}

const MaskField::Clearances& MaskField::clearancesOf(const TextureData& art, const Rect& cell) {
    Known& known = known_[{&art, cell.min.x, cell.min.y, cell.max.x, cell.max.y, mask_.mode}];
    if (!known.art.expired()) return known.clearances;
    known = {art.weak_from_this(), Clearances(cell.size(), 254)};
    Clearances& grid = known.clearances;
    const auto levelAt = [&](glm::ivec2 texel) {
        const glm::vec4 color = grid.contains(texel) ? art.texelAt(cell.min + texel) : glm::vec4(0);
        // Light's alpha comes from its colour, but a picture is nearly always paint.
        return std::lrint(24 * (mask_.mode == MaskMode::Luma ? glm::dot(glm::vec3(color), kLuma) : color.a));
    };
    for (int y = 0; y < grid.size.y; ++y) {
        for (int x = 0; x < grid.size.x; ++x) {
            const long own = levelAt({x, y});
            for (const glm::ivec2 step : {glm::ivec2(1, 0), {-1, 0}, {0, 1}, {0, -1}}) {
                if (levelAt(glm::ivec2(x, y) + step) != own) grid.at(x, y) = 0;
            }
        }
    }
    spreadClearances(grid);
    return grid;
}

void MaskField::add(const DrawList& list, const DrawSprites& draw, SpriteMedium medium,
                    const MeshSetting& setting) {
    for (const Sprite& sprite : list.sprites(draw)) {
        const Transform sides{sprite.axis * sprite.size.x, sprite.down() * sprite.size.y, sprite.position};
        if (sides.flattens()) continue;
        Part& part = parts_.emplace_back(
            Part{medium, vertexColorOf(sprite.color, sprite.brightness, sprite.opacity * setting.opacity,
                                       medium, setting)});
        if (draw.figures) {
            const FigureShading shading(sprite, list.figures(draw)[sprite.figure], medium, setting);
            Shape& shape =
                shapes_.emplace_back(Shape{shading, {}, shading.toList.inverse(), shading.hasFlatRamp()});
            shape.outline.measure(shading.figure);
            part.shape = &shape;
            part.shortest = shortestOf(shading.toList);
            continue;
        }
        const TextureData& art = sprite.art != nullptr ? *sprite.art : *whiteArt();
        const Rect cell = sprite.cell.texelsIn(art.size());
        const glm::vec2 size = cell.size();
        const Transform toList = sides * Transform{{1 / size.x, 0}, {0, 1 / size.y}, glm::vec2(-0.5f)};
        part.picture = {toList.inverse(), &art, cell.min, &clearancesOf(art, cell)};
        part.shortest = shortestOf(toList);
    }
}

glm::vec4 MaskField::read(const Picture& picture, glm::vec2 point, float& reach) {
    const glm::ivec2 size = picture.clearances->size;
    const glm::vec2 place = picture.fromList.of(point);
    const glm::vec2 within = glm::clamp(place, glm::vec2(0), glm::vec2(size));
    const float clear = picture.clearances->at(glm::min(glm::ivec2(within), size - 1));
    if (within != place) {
        reach = std::max(glm::distance(within, place), clear - 1);
        return glm::vec4(0);
    }
    // Within a texel it changes evenly, except at the picture's own edge.
    const glm::vec2 inside = glm::min(place, glm::vec2(size) - place);
    reach = clear > 1 ? clear - 1 : std::min({inside.x, inside.y, 0.5f});
    const glm::vec2 corner = glm::floor(place - 0.5f);
    const glm::vec2 part = place - 0.5f - corner;
    const auto texel = [&](int x, int y) {
        return picture.art->texelAt(
            picture.corner + glm::clamp(glm::ivec2(corner) + glm::ivec2(x, y), glm::ivec2(0), size - 1));
    };
    if (clear > 1) return texel(0, 0);
    return glm::mix(glm::mix(texel(0, 0), texel(1, 0), part.x), glm::mix(texel(0, 1), texel(1, 1), part.x),
                    part.y);
}

glm::vec4 MaskField::read(const Shape& shape, glm::vec2 point, float& reach) {
    using Coat = FigureShading::Coat;
    const FigureShading& shading = shape.shading;
    const Figure& figure = shading.figure;
    const glm::vec2 place = shape.fromList.of(point);
    const auto [distance, along] = shape.outline.locate(figure, place);
    const float outside = shading.solid() ? distance : std::abs(distance) - shading.halfWidth;
    const float halo = figure.glow > 0 ? figure.glowSize : 0;

    reach = std::max(std::abs(outside) - shading.blur, shading.blur / 3);
    if (halo > 0 && outside > 0) reach = std::min(reach, std::max(outside - halo, halo / 8));
    if (outside > shading.blur + halo) return glm::vec4(0);
    if (!shape.level) reach = std::min(reach, (shading.solid() ? figure.radius : figure.width) / 12);
    const auto coatOf = [&](Coat coat) {
        return shading.vertexAt(distance, shading.outwardsAt(place, glm::length(place)), {.along = along},
                                coat);
    };
    if (figure.erosion == 0) return coatOf(Coat::Whole).color;

    reach = std::min(reach, figure.grain / 12);
    const MeshVertex eroded = coatOf(Coat::Eroded);
    const float noise = erosionNoise(place / figure.grain, static_cast<std::uint32_t>(figure.seed));
    const glm::vec4 body =
        eroded.color * (1 - glm::smoothstep(-1.0f, 1.0f, eroded.coords.z - eroded.coords.w * noise));
    return body + coatOf(Coat::Halo).color * (1 - std::max(body.a, 0.0f));
}

MaskField::Reading MaskField::at(glm::vec2 point) const {
    glm::vec4 art(0);
    glm::vec3 light(0);
    float reach = Bounds::kFar;
    for (const Part& part : parts_) {
        float own = 0;
        glm::vec4 color = part.picture ? read(*part.picture, point, own) : read(*part.shape, point, own);
        reach = std::min(reach, own * part.shortest);
        if (part.medium == SpriteMedium::Light) {
            light += part.picture ? asLight(color, mode_) * glm::vec3(part.color) : glm::vec3(color);
            continue;
        }
        if (part.picture) color *= part.color;
        art = color + art * (1 - color.a);
        light *= 1 - color.a;
    }
    const glm::vec3 shown =
        light == glm::vec3(0) ? glm::vec3(art) : shownOver(glm::min(art, 1.0f), light, mode_);
    const float value =
        mask_.mode == MaskMode::Luma ? glm::dot(shown, kLuma) : std::max({art.a, shown.r, shown.g, shown.b});
    const float unseen = glm::distance(point, glm::clamp(point, view_.low, view_.high));
    return {mask_.invert ? 1 - std::min(value, 1.0f) : std::min(value, 1.0f),
            std::max({reach, unseen, finest_})};
}

}  // namespace arclight
