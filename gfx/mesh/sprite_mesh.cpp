#include "gfx/mesh/sprite_mesh.hpp"

#include "gfx/tessellate/quads.hpp"

namespace arclight {
namespace {

/// What a sprite's vertices need to read its art.
struct Reading {
    float kind = MeshVertex::kPlain;
    glm::vec4 corner{0};  ///< In two levels.
    glm::vec4 size{0};
};

Reading readingOf(const MeshArt& art, FlipbookCell cell, float level) {
    const std::size_t last = art.levels.size() - 1;
    const std::size_t index = std::min(static_cast<std::size_t>(level), last);
    const MeshArt::Level& finer = art.levels[index];
    const MeshArt::Level& coarser = art.levels[std::min(index + 1, last)];
    const glm::vec2 place(cell.column, cell.row);
    return {MeshVertex::kPicture + std::min(level - static_cast<float>(index), 1.0f),
            {finer.cornerOf(place), coarser.cornerOf(place)},
            {finer.size, coarser.size}};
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

/// The sprites all have the same art and flipbook grid.
void meshRun(std::span<const Sprite> sprites, SpriteMedium medium, glm::vec2 least, const MeshArt* art,
             const MeshSetting& setting) {
    // Our own renderer works a dot out for each pixel, and a coarser level would be dimmer than that.
    const bool finest = sprites.front().art == softDotArt().get();
    const Plane plane = setting.plane;
    const bool particles = least.x > 0;
    const float crowding = particles && medium == SpriteMedium::Light && setting.mode == ColorMode::Linear
                               ? crowdingOf(sprites)
                               : 0;
    MeshVertex* const first = setting.mesh.roomForQuads(sprites.size()).data();
    MeshVertex* out = first;
    for (const Sprite& sprite : sprites) {
        const auto [size, opacity] = enlarged(sprite, setting.opacity, least);
        const glm::vec2 along = sprite.axis * (size.x / 2);
        const glm::vec2 across = sprite.down() * (size.y / 2);
        const glm::vec2 reach = glm::abs(along) + glm::abs(across);
        if (opacity <= 0 || !setting.view.touches({sprite.position - reach, sprite.position + reach}))
            continue;

        const glm::vec4 color = vertexColorOf(sprite.color, sprite.brightness, opacity, medium, setting) -
                                glm::vec4(0, 0, 0, crowding);
        const Reading reading =
            art != nullptr ? readingOf(*art, sprite.cell, finest ? 0 : levelFor(*art, size, setting.pixel))
                           : Reading{};
        const glm::vec3 corner = plane.of(sprite.position - along - across);
        const glm::vec3 right = plane.ofOffset(2.0f * along);
        const glm::vec3 down = plane.ofOffset(2.0f * across);
        const glm::vec4 wide = reading.size * glm::vec4(1, 0, 1, 0);
        *out++ = {corner, reading.kind, reading.corner, color};
        *out++ = {corner + right, reading.kind, reading.corner + wide, color};
        *out++ = {corner + down, reading.kind, reading.corner + reading.size - wide, color};
        *out++ = {corner + right + down, reading.kind, reading.corner + reading.size, color};

        if (setting.glare == nullptr || medium != SpriteMedium::Light) continue;
        const float area = std::abs(size.x * size.y);
        setting.glare->add(sprite.position,
                           glm::vec3(color) * (art != nullptr ? art->meanLight : glm::vec3(1)) * area,
                           std::sqrt(area));
    }
    if (out == first) return;
    if (art != nullptr) setting.mesh.use(art->texture);
    setting.mesh.addQuads(static_cast<std::size_t>(out - first) / 4);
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
        meshRun(
            {sprites.begin(), end}, medium, least,
            first.art != nullptr ? &arts.find(*first.art, {first.cell.columns, first.cell.rows}) : nullptr,
            setting);
        sprites = {end, sprites.end()};
    }
}

}  // namespace arclight
