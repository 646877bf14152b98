#include "gfx/tessellate/quads.hpp"

#include <algorithm>
#include <array>
#include <cmath>

#include "gfx/frame/texture_data.hpp"

namespace arclight {

void Quads::assign(std::span<const Sprite> sprites, const QuadOptions& options, Texels& out) {
    batches_.clear();
    bounds_ = {};
    nextFigure_ = options.figures.empty() ? std::nullopt : std::optional(out.size());
    if (nextFigure_) out.extend(4 * sprites.size());

    // Arts go in order of first use, never of address, so that rounding is the same in every run.
    arts_.clear();
    while (!sprites.empty()) {
        const TextureData* art = sprites.front().art;
        if (!isOrderFree(options.blend)) {
            sprites = addRun(sprites, options, out);
        } else if (std::ranges::find(arts_, art) != arts_.end()) {
            sprites = sprites.subspan(1);
        } else {
            arts_.push_back(art);
            sprites = addRun(sprites, options, out);
            for (std::span rest = sprites; !rest.empty();)
                rest = rest.front().art == art ? addRun(rest, options, out) : rest.subspan(1);
        }
    }
}

std::span<const Sprite> Quads::addRun(std::span<const Sprite> sprites, const QuadOptions& options,
                                      Texels& out) {
    const TextureData* art = sprites.front().art;
    const FlipbookCell first = sprites.front().cell;
    const glm::ivec2 grid(first.columns, first.rows);
    if (batches_.empty() || batches_.back().art != art || batches_.back().grid != grid)
        batches_.push_back({.art = art, .grid = grid, .first = out.size()});
    Batch& batch = batches_.back();

    // Along a side of one texel, every level is the same. A figure reads only the finest.
    const glm::vec2 texels = art != nullptr && !nextFigure_ ? art->size() : glm::ivec2(1);
    const glm::vec2 perTexel = glm::vec2(grid) / texels;
    const glm::vec2 unread(texels.x > 1 ? 0 : Bounds::kFar, texels.y > 1 ? 0 : Bounds::kFar);
    const bool mipmapped = art != softDotArt().get();
    const glm::vec2 least = options.least;
    const float layerOpacity = options.opacity;

    // The low corner is negated, so that both corners grow by one `max`.
    Lanes corners = lanesOf(-bounds_.low, bounds_.high);
    float largest = batch.largestTexel;
    float smallest = batch.smallestTexel;
    std::size_t count = 0;
    const std::size_t start = out.size();
    glm::uvec4* const all = out.room(3 * sprites.size()).data() - start;
    for (const Sprite& sprite : sprites) {
        if (sprite.art != art || sprite.cell.columns != first.columns || sprite.cell.rows != first.rows)
            break;
        const auto [size, opacity] = enlarged(sprite, layerOpacity, least);
        std::uint32_t place = sprite.cell.column | static_cast<std::uint32_t>(sprite.cell.row) << 8U;
        if (nextFigure_) {
            place = static_cast<std::uint32_t>(std::exchange(*nextFigure_, *nextFigure_ + 4));
            std::ranges::copy(std::bit_cast<std::array<glm::uvec4, 4>>(options.figures[sprite.figure]),
                              all + place);
        }

        const Lanes sides =
            lanesOf(sprite.axis, sprite.down()) * Lanes{size.x, size.x, size.y, size.y} * 0.5f;
        glm::uvec4* const quad = all + start + 3 * count++;
        quad[0] = std::bit_cast<glm::uvec4>(sides);
        quad[1] = texelOf(sprite.position, {sprite.brightness * opacity, 0});
        quad[1].w = place;
        quad[2] = texelOf(sprite.color, {sprite.color.b, opacity});

        const Lanes lengths = magnitudes(sides);
        const Lanes reach = lengths + lanesOf(highPair(lengths), lowPair(lengths));
        corners = max(reach + lanesOf(-sprite.position, sprite.position), corners);
        if (!mipmapped) continue;
        const glm::vec2 texel = glm::abs(size) * perTexel + unread;
        largest = std::max(largest, std::min(texel.x, texel.y));
        smallest = std::min(smallest, std::min(texel.x, texel.y));
    }
    out.extend(3 * count);
    bounds_ = {-lowPair(corners), highPair(corners)};
    batch.count += count;
    batch.largestTexel = largest;
    batch.smallestTexel = smallest;
    return sprites.subspan(count);
}

std::optional<int> Batch::soleLevel(float scale) const {
    // A flipbook's shader picks its own levels.
    if (grid != glm::ivec2(1)) return std::nullopt;
    constexpr float kCloseEnough = 0.02f;
    const float coarsest = std::max(-std::log2(smallestTexel * scale), 0.0f);
    const float finest = std::max(-std::log2(largestTexel * scale), 0.0f);
    const float level = std::round(finest);
    const bool sole = std::abs(finest - level) < kCloseEnough && std::abs(coarsest - level) < kCloseEnough;
    return sole ? std::optional(static_cast<int>(level)) : std::nullopt;
}

}  // namespace arclight
