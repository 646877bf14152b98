#pragma once

#include <array>
#include <limits>
#include <optional>
#include <span>
#include <vector>

#include <glm/vec2.hpp>
#include <glm/vec4.hpp>

#include "gfx/base/bounds.hpp"
#include "gfx/frame/draw_list.hpp"
#include "gfx/frame/figure.hpp"

namespace arclight {

struct Vertex {
    glm::vec2 position;  ///< Canvas pixels.
    glm::vec2 uv;
    glm::vec4 color;
};

/// Quads that take one draw call.
struct Batch {
    const TextureData* art = nullptr;
    glm::ivec2 grid{1};  ///< The columns and rows of a flipbook.
    std::size_t firstQuad = 0;
    std::size_t quadCount = 0;
    /// If above 0, the batch holds this many triangles instead of quads. See softDotArt.
    std::size_t dotCount = 0;
    /// The least and the most texels that its sprites squeeze into a canvas pixel.
    float leastDensity = std::numeric_limits<float>::max();
    float mostDensity = 0;

    /// The single mipmap level that suits all the batch's sprites, if there is one. `scale` is output pixels
    /// per canvas pixel.
    [[nodiscard]] std::optional<int> soleLevel(float scale) const;
};

/// How colours and brightness become vertex colours.
struct Tinting {
    ColorMode mode = ColorMode::Classic;
    float opacity = 1;
};

/// Sprites as quads, ready for the batcher. Reuse one to keep its memory.
class Mesh {
public:
    void clear();

    /// Adds a quad per sprite. Where `blend` makes order irrelevant they are sorted, stably, by art. Do not
    /// mix figures and plain sprites in one mesh.
    void addSprites(std::span<const Sprite> sprites, Blend blend, const Tinting& tinting,
                    std::span<const Figure> figures = {});

    /// Like addSprites, for particles. A particle that is smaller than `least` is enlarged to that size and
    /// dimmed to match, so that it does not twinkle.
    void addParticles(std::span<const Sprite> particles, Blend blend, const Tinting& tinting,
                      glm::vec2 least);
    /// Adds an untextured quad. The corners are in triangle-strip order, like a Z.
    void addQuad(const std::array<Vertex, 4>& corners);

    [[nodiscard]] std::span<const Vertex> vertices() const { return vertices_.items(); }
    /// One figure for each vertex, or empty if the mesh has plain sprites.
    [[nodiscard]] std::span<const Figure> figures() const { return figures_; }
    [[nodiscard]] const Bounds& bounds() const { return bounds_; }
    [[nodiscard]] std::span<const Batch> batches() const { return batches_; }

private:
    /// All the sprites must have the same art and flipbook grid.
    void addRun(std::span<const Sprite> sprites, const Tinting& tinting, std::span<const Figure> figures);
    void addDots(std::span<const Sprite> dots, const Tinting& tinting);
    Batch& extendBatch(const TextureData* art, std::size_t quads, glm::ivec2 grid = glm::ivec2(1));

    Pool<Vertex> vertices_;
    std::vector<Figure> figures_;
    std::vector<Sprite> widened_;
    Bounds bounds_;
    std::vector<Batch> batches_;
    std::vector<const TextureData*> arts_;
};

}  // namespace arclight
