#include "gfx/draw/mesh.hpp"

#include <algorithm>
#include <array>

#include "gfx/draw/plane_math.hpp"
#include "gfx/draw/texture_data.hpp"

namespace arclight {

void Mesh::clear() {
    vertices_.clear();
    indices_.clear();
    batches_.clear();
}

void Mesh::addSprites(std::span<const Sprite> sprites, Blend blend, const Tinting& tinting) {
    // Neighbours mostly share a colour, and decoding one costs more than the rest of a quad.
    Color color(0);
    glm::vec3 light(0);
    const auto add = [&](const Sprite& sprite) {
        if (sprite.color != color) {
            color = sprite.color;
            light = asLight(color, tinting.mode);
        }
        addSprite(sprite, light * sprite.brightness, sprite.opacity * tinting.opacity);
    };
    if (!isOrderFree(blend)) {
        std::ranges::for_each(sprites, add);
        return;
    }

    // Arts go in order of first use, never of address, so that rounding is the same in every run.
    arts_.clear();
    for (const Sprite& sprite : sprites) {
        if (std::ranges::find(arts_, sprite.art) == arts_.end()) arts_.push_back(sprite.art);
    }
    for (const TextureData* art : arts_) {
        for (const Sprite& sprite : sprites) {
            if (sprite.art == art) add(sprite);
        }
    }
}

void Mesh::addSprite(const Sprite& sprite, glm::vec3 color, float opacity) {
    const glm::vec2 along = sprite.axis * (sprite.size.x / 2);
    const glm::vec2 across = sprite.down() * (sprite.size.y / 2);
    const glm::vec4 tint(color * opacity, opacity);
    if (batches_.empty() || batches_.back().art != sprite.art)
        batches_.push_back({.art = sprite.art, .firstIndex = indices_.size()});
    const auto first = static_cast<std::uint32_t>(vertices_.size());
    std::ranges::copy(std::array{first, first + 2, first + 1, first + 1, first + 2, first + 3},
                      indices_.extend(6).begin());
    batches_.back().indexCount += 6;
    const std::span corners = vertices_.extend(4);
    corners[0] = {sprite.position - along - across, {0, 0}, tint};
    corners[1] = {sprite.position - along + across, {0, 1}, tint};
    corners[2] = {sprite.position + along - across, {1, 0}, tint};
    corners[3] = {sprite.position + along + across, {1, 1}, tint};

    // Along a side of one texel, every level is the same.
    const glm::vec2 texels = sprite.art != nullptr ? sprite.art->size() : glm::ivec2(1);
    const float density = std::max(texels.x > 1 ? texels.x / std::abs(sprite.size.x) : 0,
                                   texels.y > 1 ? texels.y / std::abs(sprite.size.y) : 0);
    Batch& batch = batches_.back();
    batch.leastDensity = std::min(batch.leastDensity, density);
    batch.mostDensity = std::max(batch.mostDensity, density);
}

std::optional<int> Batch::soleLevel(float scale) const {
    constexpr float kCloseEnough = 0.02f;
    const float coarsest = std::max(std::log2(mostDensity / scale), 0.0f);
    const float finest = std::max(std::log2(leastDensity / scale), 0.0f);
    const float level = std::round(finest);
    const bool sole = std::abs(finest - level) < kCloseEnough && std::abs(coarsest - level) < kCloseEnough;
    return sole ? std::optional(static_cast<int>(level)) : std::nullopt;
}

}  // namespace arclight
