#pragma once

#include "gfx/gl/device.hpp"
#include "gfx/tessellate/quads.hpp"

namespace arclight::gl {

struct DrawOptions {
    glm::vec2 canvas{1};  ///< The size, in canvas pixels, that maps onto the whole target.
    Blend blend = Blend::Add;
    ColorMode mode =
        ColorMode::Classic;  ///< Linear decodes the colours of the sprites and their art into light.
    const Texture* illumination = nullptr;  ///< Multiplies sprites, pixel for pixel.
    const Texture* art = nullptr;           ///< If set, replaces every sprite's own art.
    /// The supersampling factor. Above 1, art that is not minified is sampled once per output pixel, so that
    /// it stays sharp.
    int supersample = 1;
};

/// Draws sprites, in one draw call for each batch.
class Batcher {
public:
    explicit Batcher(Device& device) : device_(device) {}

    /// Makes quads of the sprites, and calls `use`, which may `draw` them any number of times. Very many
    /// sprites come in several parts.
    template <class Use>
    void withQuads(std::span<const Sprite> sprites, const QuadOptions& options, Use use) {
        constexpr std::size_t kMost = Stream::kMostTexels / Quads::kMostTexelsEach;
        for (std::size_t first = 0; first < sprites.size(); first += kMost) {
            const std::span part = sprites.subspan(first, std::min(sprites.size() - first, kMost));
            quads_.assign(part, options, device_.streamFor(part.size() * Quads::kMostTexelsEach));
            use();
        }
    }
    void draw(Target& target, const DrawOptions& options);

    /// Draws plain sprites once.
    void draw(std::span<const Sprite> sprites, Target& target, const DrawOptions& options,
              float opacity = 1) {
        withQuads(sprites, {options.blend, opacity}, [&] { draw(target, options); });
    }

private:
    /// If the batch's art is scalable, swaps it for a copy that is redrawn to suit the largest sprite.
    Batch sharpened(Batch batch, float scale);
    void drawBatch(const Pass& pass, const Batch& batch, float scale, const DrawOptions& options);
    /// Fills in the uniforms that all the programs share, and runs the pass.
    template <class Shading>
    void run(const Pass& pass, const Batch& batch, glm::vec2 canvas, Shading shading);

    Device& device_;
    Quads quads_;
};

}  // namespace arclight::gl
