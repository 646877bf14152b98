#include "gfx/tessellate/mesh.hpp"

#include <algorithm>
#include <numbers>
#include <utility>

#include "gfx/frame/texture_data.hpp"

namespace arclight {
namespace {

glm::vec4 tintOf(const Sprite& sprite, const Tinting& tinting) {
    const float opacity = sprite.opacity * tinting.opacity;
    const Color light =
        tinting.mode == ColorMode::Classic ? sprite.color : asLight(sprite.color, tinting.mode);
    return {light * sprite.brightness * opacity, opacity};
}

glm::ivec2 gridOf(const Sprite& sprite) {
    return {sprite.cell.columns, sprite.cell.rows};
}

}  // namespace

void Mesh::clear() {
    vertices_.clear();
    figures_.clear();
    batches_.clear();
    bounds_ = {};
}

void Mesh::addSprites(std::span<const Sprite> sprites, Blend blend, const Tinting& tinting,
                      std::span<const Figure> figures) {
    const auto forEachRun = [&](auto visit) {
        for (auto first = sprites.begin(); first != sprites.end();) {
            const auto end = std::find_if(first, sprites.end(), [&](const Sprite& next) {
                return next.art != first->art || gridOf(next) != gridOf(*first);
            });
            visit(std::span(std::exchange(first, end), end));
        }
    };
    // Arts go in order of first use, never of address, so that rounding is the same in every run.
    arts_.clear();
    forEachRun([&](std::span<const Sprite> run) {
        if (!isOrderFree(blend) || run.size() == sprites.size()) return addRun(run, tinting, figures);
        if (std::ranges::find(arts_, run.front().art) == arts_.end()) arts_.push_back(run.front().art);
    });
    for (const TextureData* art : arts_) {
        forEachRun([&](std::span<const Sprite> run) {
            if (run.front().art == art) addRun(run, tinting, figures);
        });
    }
}

void Mesh::addParticles(std::span<const Sprite> particles, Blend blend, const Tinting& tinting,
                        glm::vec2 least) {
    widened_.assign(particles.begin(), particles.end());
    for (Sprite& sprite : widened_) {
        const glm::vec2 share = glm::min(glm::abs(sprite.size) / least, 1.0f);
        sprite.size /= glm::max(share, 1e-6f);
        sprite.opacity *= share.x * share.y;
    }
    addSprites(widened_, blend, tinting);
}

Batch& Mesh::extendBatch(const TextureData* art, std::size_t quads, glm::ivec2 grid) {
    if (batches_.empty() || batches_.back().art != art || batches_.back().grid != grid)
        batches_.push_back({.art = art, .grid = grid, .firstQuad = vertices_.size() / 4});
    batches_.back().quadCount += quads;
    return batches_.back();
}

void Mesh::addQuad(const std::array<Vertex, 4>& corners) {
    extendBatch(nullptr, 1).leastDensity = 0;
    std::ranges::copy(corners, vertices_.extend(4).begin());
    for (const Vertex& corner : corners) bounds_.add(corner.position);
}

void Mesh::addDots(std::span<const Sprite> dots, const Tinting& tinting) {
    constexpr float kRoot3 = std::numbers::sqrt3_v<float>;
    batches_.push_back({.art = dots.front().art, .firstQuad = vertices_.size() / 4, .dotCount = dots.size()});
    Bounds bounds = bounds_;
    // Rounded up to whole quads, so that those after them still fit the index buffer.
    Vertex* corners = vertices_.extend((3 * dots.size() + 3) / 4 * 4).data();
    for (const Sprite& dot : dots) {
        const glm::vec2 along = dot.axis * (dot.size.x / 2);
        const glm::vec2 across = dot.down() * (dot.size.y / 2);
        const glm::vec4 tint = tintOf(dot, tinting);
        // The least triangle round the unit circle.
        *corners++ = {dot.position - 2.0f * across, {0, -2}, tint};
        *corners++ = {dot.position + across + kRoot3 * along, {kRoot3, 1}, tint};
        *corners++ = {dot.position + across - kRoot3 * along, {-kRoot3, 1}, tint};
        const glm::vec2 reach = glm::abs(along) + glm::abs(across);
        bounds.add(Bounds{dot.position - reach, dot.position + reach});
    }
    bounds_ = bounds;
}

void Mesh::addRun(std::span<const Sprite> sprites, const Tinting& tinting, std::span<const Figure> figures) {
    const TextureData* art = sprites.front().art;
    if (art == softDotArt().get()) return addDots(sprites, tinting);
    Batch& batch = extendBatch(art, sprites.size(), gridOf(sprites.front()));
    const glm::vec2 cell = 1.0f / glm::vec2(batch.grid);
    // A corner stays just inside its cell, so that the shader can tell from any corner which cell it is.
    const glm::vec2 inset(batch.grid == glm::ivec2(1) ? 0 : 1e-6f);
    // Along a side of one texel, every level is the same. A figure reads only the finest.
    const glm::vec2 size = art != nullptr && figures.empty() ? art->size() : glm::ivec2(1);
    const glm::vec2 texels(size.x > 1 ? size.x : 0, size.y > 1 ? size.y : 0);

    Bounds bounds = bounds_;
    glm::vec2 densities(batch.leastDensity, batch.mostDensity);
    Vertex* corners = vertices_.extend(4 * sprites.size()).data();
    for (const Sprite& sprite : sprites) {
        const glm::vec2 along = sprite.axis * (sprite.size.x / 2);
        const glm::vec2 across = sprite.down() * (sprite.size.y / 2);
        const glm::vec4 tint = tintOf(sprite, tinting);
        const glm::vec2 low = cell * glm::vec2(sprite.cell.column, sprite.cell.row) + inset;
        const glm::vec2 high = low + cell - 2.0f * inset;
        *corners++ = {sprite.position - along - across, low, tint};
        *corners++ = {sprite.position - along + across, {low.x, high.y}, tint};
        *corners++ = {sprite.position + along - across, {high.x, low.y}, tint};
        *corners++ = {sprite.position + along + across, high, tint};

        const glm::vec2 reach = glm::abs(along) + glm::abs(across);
        bounds.add(Bounds{sprite.position - reach, sprite.position + reach});
        const glm::vec2 each = texels * cell / glm::max(glm::abs(sprite.size), 1e-9f);
        const float density = std::max(each.x, each.y);
        densities = {std::min(densities.x, density), std::max(densities.y, density)};
        if (!figures.empty()) figures_.insert(figures_.end(), 4, figures[sprite.figure]);
    }
    bounds_ = bounds;
    batch.leastDensity = densities.x;
    batch.mostDensity = densities.y;
}

std::optional<int> Batch::soleLevel(float scale) const {
    // A flipbook's shader picks its own levels.
    if (grid != glm::ivec2(1)) return std::nullopt;
    constexpr float kCloseEnough = 0.02f;
    const float coarsest = std::max(std::log2(mostDensity / scale), 0.0f);
    const float finest = std::max(std::log2(leastDensity / scale), 0.0f);
    const float level = std::round(finest);
    const bool sole = std::abs(finest - level) < kCloseEnough && std::abs(coarsest - level) < kCloseEnough;
    return sole ? std::optional(static_cast<int>(level)) : std::nullopt;
}

}  // namespace arclight
