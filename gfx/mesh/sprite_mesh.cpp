#include "gfx/mesh/sprite_mesh.hpp"

#include <cstring>

#include "gfx/base/lanes.hpp"
#include "gfx/tessellate/quads.hpp"

namespace arclight {
namespace {

/// What a sprite's vertices need to read its art.
struct Reading {
    float kind = MeshVertex::kPlain;
    Lanes corner{};  ///< In two levels.
    Lanes size{};
};

Reading readingOf(const MeshArt& art, FlipbookCell cell, float level) {
    const std::size_t last = art.levels.size() - 1;
    const std::size_t index = std::min(static_cast<std::size_t>(level), last);
    const MeshArt::Level& finer = art.levels[index];
    const MeshArt::Level& coarser = art.levels[std::min(index + 1, last)];
    const glm::vec2 place(cell.column, cell.row);
    return {MeshVertex::kPicture + std::min(level - static_cast<float>(index), 1.0f),
            lanesOf(finer.cornerOf(place), coarser.cornerOf(place)), lanesOf(finer.size, coarser.size)};
}

void storeLanes(MeshVertex& vertex, Lanes positionAndKind, Lanes coords, Lanes color) {
    std::memcpy(static_cast<void*>(&vertex), &positionAndKind, sizeof(Lanes));
    std::memcpy(&vertex.coords.x, &coords, sizeof(Lanes));
    std::memcpy(&vertex.color.x, &color, sizeof(Lanes));
}

/// The mipmap level at which one texel covers one pixel, along the side that is more shrunk.
float levelFor(const MeshArt& art, glm::vec2 size, float pixel) {
    const glm::vec2 texels = art.levels.front().size;
    // Along a side of one texel, every level is the same.
    const glm::vec2 density = glm::step(1.5f, texels) * texels / glm::max(glm::abs(size), 1e-6f);
    const float texelsPerPixel = std::max(density.x, density.y) * pixel;
    return texelsPerPixel > 1 ? std::log2(texelsPerPixel) : 0;
}

/// From 0 to 1, how deeply the sprites pile up on each other. It changes as smoothly as they do.
float crowdingOf(std::span<const Sprite> sprites) {
    // At this many times their own box, sprites are as crowded as can be.
    constexpr float kDeepest = 1.75f;
    Bounds box;
    float area = 0;
    for (const Sprite& sprite : sprites) {
        const glm::vec2 size = glm::abs(sprite.size);
        const float reach = std::max(size.x, size.y) / 2;
        box.add(Bounds{sprite.position - reach, sprite.position + reach});
        area += size.x * size.y * sprite.opacity;
    }
    const glm::vec2 extent = box.high - box.low;
    return std::clamp((area / std::max(extent.x * extent.y, 1e-6f) - 0.5f) / (kDeepest - 0.5f), 0.0f, 1.0f);
}

/// Where a sprite lies on the mesh's plane, and its colour.
struct Placed {
    Lanes centre;
    Lanes toRight;
    Lanes toBottom;
    Lanes color;
    glm::vec2 size;
};

/// Calls `visit(sprite, placed)` for each sprite that shows, and tells the glare of it. `meanLight` is that
/// of their art.
template <class Visit>
void forEachShown(std::span<const Sprite> sprites, SpriteMedium medium, glm::vec2 least, glm::vec3 meanLight,
                  const MeshSetting setting, Visit visit) {
    const auto inLanes = [](glm::vec3 vector) { return Lanes{vector.x, vector.y, vector.z, 0}; };
    const Lanes origin = inLanes(setting.plane.origin);
    const Lanes xAxis = inLanes(setting.plane.x);
    const Lanes yAxis = inLanes(setting.plane.y);
    const auto onPlane = [&](glm::vec2 offset) { return xAxis * offset.x + yAxis * offset.y; };
    const bool particles = least.x > 0;
    const float crowding = particles && medium == SpriteMedium::Light && setting.mode == ColorMode::Linear
                               ? crowdingOf(sprites)
                               : 0;
    for (const Sprite& sprite : sprites) {
        const glm::vec2 factors =
            lowPair(enlargementOf(loaded(sprite.size, sprite.size), lanesOf(least, least)));
        const glm::vec2 size = sprite.size * factors;
        const float opacity = setting.opacity * sprite.opacity / (factors.x * factors.y);
        const Lanes sides =
            lanesOf(sprite.axis, sprite.down()) * Lanes{size.x, size.x, size.y, size.y} * 0.5f;
        const glm::vec2 reach = lowPair(magnitudes(sides)) + highPair(magnitudes(sides));
        if (opacity <= 0 || !setting.view.touches({sprite.position - reach, sprite.position + reach}))
            continue;

        const glm::vec4 color = vertexColorOf(sprite.color, sprite.brightness, opacity, medium, setting);
        visit(sprite,
              Placed{origin + onPlane(sprite.position), onPlane(lowPair(sides)), onPlane(highPair(sides)),
                     Lanes{color.r, color.g, color.b, color.a - crowding}, size});
        if (setting.glare == nullptr || medium != SpriteMedium::Light) continue;
        const float area = std::abs(size.x * size.y);
        setting.glare->add(sprite.position, glm::vec3(color) * meanLight * area, std::sqrt(area));
    }
}

/// As in shaders/geometry/quad.vert, each is the least triangle round its circle.
void meshDots(std::span<const Sprite> sprites, SpriteMedium medium, glm::vec2 least, const MeshArt& art,
              const MeshSetting& setting) {
    constexpr float kAside = std::numbers::sqrt3_v<float>;
    MeshVertex* const first = setting.mesh->roomFor(3 * sprites.size()).data();
    MeshVertex* out = first;
    forEachShown(sprites, medium, least, art.meanLight, setting, [&](const Sprite&, const Placed& dot) {
        const Lanes centre = dot.centre + Lanes{0, 0, 0, MeshVertex::kDot};
        storeLanes(*out++, centre - 2.0f * dot.toBottom, Lanes{0, -2, 0, 0}, dot.color);
        storeLanes(*out++, centre + dot.toBottom + kAside * dot.toRight, Lanes{kAside, 1, 0, 0}, dot.color);
        storeLanes(*out++, centre + dot.toBottom - kAside * dot.toRight, Lanes{-kAside, 1, 0, 0}, dot.color);
    });
    setting.mesh->addTriangles(static_cast<std::size_t>(out - first) / 3);
}

/// The sprites all have the same art and flipbook grid.
void meshQuads(std::span<const Sprite> sprites, SpriteMedium medium, glm::vec2 least, const MeshArt* art,
               const MeshSetting& setting) {
    MeshVertex* const first = setting.mesh->roomFor(4 * sprites.size()).data();
    MeshVertex* out = first;
    const glm::vec3 meanLight = art != nullptr ? art->meanLight : glm::vec3(1);
    forEachShown(sprites, medium, least, meanLight, setting, [&](const Sprite& sprite, const Placed& quad) {
        const Reading reading = art != nullptr
                                    ? readingOf(*art, sprite.cell, levelFor(*art, quad.size, setting.pixel))
                                    : Reading{};
        const Lanes centre = quad.centre + Lanes{0, 0, 0, reading.kind};
        const Lanes wide = reading.size * Lanes{1, 0, 1, 0};
        storeLanes(*out++, centre - quad.toRight - quad.toBottom, reading.corner, quad.color);
        storeLanes(*out++, centre + quad.toRight - quad.toBottom, reading.corner + wide, quad.color);
        storeLanes(*out++, centre - quad.toRight + quad.toBottom, reading.corner + reading.size - wide,
                   quad.color);
        storeLanes(*out++, centre + quad.toRight + quad.toBottom, reading.corner + reading.size, quad.color);
    });
    if (out == first) return;
    if (art != nullptr) setting.mesh->use(art->texture);
    setting.mesh->addQuads(static_cast<std::size_t>(out - first) / 4);
}

}  // namespace

void meshSprites(std::span<const Sprite> sprites, SpriteMedium medium, glm::vec2 least, MeshArtCache& arts,
                 const MeshSetting& setting) {
    while (!sprites.empty()) {
        const Sprite& first = sprites.front();
        const auto end = std::ranges::find_if(sprites, [&](const Sprite& sprite) {
            return sprite.art != first.art || sprite.cell.columns != first.cell.columns ||
                   sprite.cell.rows != first.cell.rows;
        });
        const MeshArt* art =
            first.art != nullptr ? &arts.find(*first.art, {first.cell.columns, first.cell.rows}) : nullptr;
        if (art != nullptr && first.art == softDotArt().get()) {
            meshDots({sprites.begin(), end}, medium, least, *art, setting);
        } else {
            meshQuads({sprites.begin(), end}, medium, least, art, setting);
        }
        sprites = {end, sprites.end()};
    }
}

}  // namespace arclight
