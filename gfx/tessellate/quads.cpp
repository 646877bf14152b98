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
    const auto spread = [](glm::vec2 size) { return Lanes{size.x, size.x, size.y, size.y}; };
    const Lanes perTexel = spread(glm::vec2(grid) / texels);
    const Lanes unread = spread({texels.x > 1 ? 0 : Bounds::kFar, texels.y > 1 ? 0 : Bounds::kFar});
    const Lanes least = spread(options.least);
    const bool mipmapped = art != softDotArt().get();
    const bool enlarges = options.least.x > 0;
    const bool figured = nextFigure_.has_value();
    const float layerOpacity = options.opacity;

    // The low corner is negated, so that both corners grow by one `max`.
    Lanes corners = lanesOf(-bounds_.low, bounds_.high);
    Lanes largest = allLanes(batch.largestTexel);
    Lanes smallest = allLanes(batch.smallestTexel);
    std::size_t count = 0;
    glm::uvec4* const quads = out.room(3 * sprites.size()).data();
    for (const Sprite& sprite : sprites) {
        if (sprite.art != art || sprite.cell.columns != first.columns || sprite.cell.rows != first.rows)
            break;
        const Lanes placeAndSize = loaded(sprite.position, sprite.size);
        Lanes size = shuffled<2, 2, 3, 3>(placeAndSize);
        float opacity = layerOpacity * sprite.opacity;
        if (enlarges) {
            const Lanes factors = enlargementOf(size, least);
            size *= factors;
            opacity /= factors[0] * factors[2];
        }

        // The low lanes are the sprite's axis, and the high ones are Sprite::down.
        const Lanes axis = loaded(sprite.axis, sprite.axis);
        const Lanes ways =
            shuffled<0, 1, 1, 0>(axis) * Lanes{1, 1, -1, 1} + axis * (Lanes{0, 0, 1, 1} * sprite.skew);
        const Lanes sides = ways * size * 0.5f;
        glm::uvec4* const quad = quads + 3 * count++;
        quad[0] = std::bit_cast<glm::uvec4>(sides);
        quad[1] = std::bit_cast<glm::uvec4>(placeAndSize);
        quad[1].z = bitsOf(sprite.brightness * opacity);
        quad[1].w = sprite.cell.column | static_cast<std::uint32_t>(sprite.cell.row) << 8U;
        quad[2] = texelOf(sprite.color, {sprite.color.b, opacity});

        const Lanes lengths = magnitudes(sides);
        const Lanes reach = lengths + shuffled<2, 3, 0, 1>(lengths);
        corners = max(reach + shuffled<0, 1, 0, 1>(placeAndSize) * Lanes{-1, -1, 1, 1}, corners);
        if (!mipmapped) continue;
        const Lanes texel = max(magnitudes(size), least) * perTexel + unread;
        const Lanes narrower = min(texel, shuffled<2, 3, 0, 1>(texel));
        largest = max(narrower, largest);
        smallest = min(narrower, smallest);
    }
    for (std::size_t i = 0; figured && i < count; ++i) {
        const std::size_t place = std::exchange(*nextFigure_, *nextFigure_ + 4);
        std::ranges::copy(std::bit_cast<std::array<glm::uvec4, 4>>(options.figures[sprites[i].figure]),
                          &out.items()[place]);
        quads[3 * i + 1].w = static_cast<std::uint32_t>(place);
    }
    const glm::vec4 sides = glm::uintBitsToFloat(quads[3 * (count - 1)]);
    batch.placement = {{sides.x, sides.y}, {sides.z, sides.w}, sprites[count - 1].position};
    out.extend(3 * count);
    bounds_ = {-lowPair(corners), highPair(corners)};
    batch.count += count;
    batch.largestTexel = largest[0];
    batch.smallestTexel = smallest[0];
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
