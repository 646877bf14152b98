#pragma once

#include <cstdint>
#include <limits>
#include <optional>
#include <span>
#include <vector>

#include <glm/vec2.hpp>
#include <glm/vec4.hpp>

#include "gfx/draw/draw_list.hpp"

namespace arclight {

struct Vertex {
    glm::vec2 position;  ///< Canvas pixels.
    glm::vec2 uv;
    glm::vec4 color;
};

/// Triangles that take one draw call.
struct Batch {
    const TextureData* art = nullptr;
    std::size_t firstIndex = 0;
    std::size_t indexCount = 0;
    /// The least and the most texels that its sprites squeeze into a canvas pixel.
    float leastDensity = std::numeric_limits<float>::max();
    float mostDensity = 0;

    /// The one mipmap level that shows all of them, if there is one. `scale` is output pixels for each of the
    /// canvas's.
    [[nodiscard]] std::optional<int> soleLevel(float scale) const;
};

/// How colours and brightness become vertex colours.
struct Tinting {
    ColorMode mode = ColorMode::Classic;
    float opacity = 1;
};

/// Sprites as indexed triangles, ready for the batcher. Reuse one to keep its memory.
class Mesh {
public:
    void clear();

    /// Adds a quad per sprite. Where `blend` makes order irrelevant they are sorted, stably, by art.
    void addSprites(std::span<const Sprite> sprites, Blend blend, const Tinting& tinting);

    [[nodiscard]] std::span<const Vertex> vertices() const { return vertices_.items(); }
    [[nodiscard]] std::span<const std::uint32_t> indices() const { return indices_.items(); }
    [[nodiscard]] std::span<const Batch> batches() const { return batches_; }

private:
    void addSprite(const Sprite& sprite, glm::vec3 color, float opacity);

    Pool<Vertex> vertices_;
    Pool<std::uint32_t> indices_;
    std::vector<Batch> batches_;
    std::vector<const TextureData*> arts_;
};

}  // namespace arclight
