#pragma once

#include <limits>
#include <optional>
#include <span>
#include <vector>

#include "gfx/base/bounds.hpp"
#include "gfx/frame/draw_list.hpp"
#include "gfx/tessellate/texels.hpp"

namespace arclight {

/// Quads that take one draw call.
struct Batch {
    const TextureData* art = nullptr;
    glm::ivec2 grid{1};     ///< The columns and rows of a flipbook.
    std::size_t first = 0;  ///< The index of its first texel.
    std::size_t count = 0;
    /// The largest and the smallest part of a canvas pixel that one texel of the art covers, in any of the
    /// quads.
    float largestTexel = 0;
    float smallestTexel = std::numeric_limits<float>::max();
    Transform placement;  ///< Takes the square from -1 to 1 onto the last quad.

    /// The single mipmap level that suits all the batch's sprites, if there is one. `scale` is output pixels
    /// per canvas pixel.
    [[nodiscard]] std::optional<int> soleLevel(float scale) const;
};

/// How sprites become quads.
struct QuadOptions {
    Blend blend = Blend::Add;  ///< Where it makes order irrelevant, the sprites are sorted, stably, by art.
    float opacity = 1;
    std::span<const Figure> figures;  ///< Empty for plain sprites.
    /// A sprite that is smaller than this is enlarged, and dimmed to match, so that it does not twinkle.
    glm::vec2 least{0};
};

/// The QuadOptions::least for particles, where a screen's pixel is that large.
inline glm::vec2 leastParticle(const DrawSprites& draw, float pixel) {
    return 2 * pixel * glm::vec2(1, draw.padding);
}

/// The factors by which a sprite's width and height must grow to reach QuadOptions::least. Its opacity is
/// divided by both. Each lane is a width or a height, in any order.
inline Lanes enlargementOf(Lanes size, Lanes least) {
    return max(least / max(magnitudes(size), allLanes(1e-12f)), allLanes(1));
}

/// Sprites in the form that shaders/geometry/quad.vert reads. Each has three texels:
///     The vectors from its centre to its right side, and to its bottom side.
///     Its centre; its brightness times its opacity; and its cell, or its figure's first texel.
///     Its colour, and its opacity.
/// A figure has four texels, which come before those of any sprite.
class Quads {
public:
    static constexpr std::size_t kMostTexelsEach = 3 + 4;

    /// Appends the sprites' texels to `out`, and replaces the batches and the bounds.
    void assign(std::span<const Sprite> sprites, const QuadOptions& options, Texels& out);

    [[nodiscard]] std::span<const Batch> batches() const { return batches_; }
    [[nodiscard]] const Bounds& bounds() const { return bounds_; }
    [[nodiscard]] bool hasFigures() const { return nextFigure_.has_value(); }

private:
    /// Adds the first sprite, and those after it that have the same art and flipbook grid. Returns the rest.
    std::span<const Sprite> addRun(std::span<const Sprite> sprites, const QuadOptions& options, Texels& out);

    std::vector<Batch> batches_;
    Bounds bounds_;
    std::optional<std::size_t> nextFigure_;  ///< The texel at which the next sprite's figure goes.
    std::vector<const TextureData*> arts_;
};

}  // namespace arclight
