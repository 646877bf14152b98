#pragma once

#include "gfx/gl/device.hpp"
#include "gfx/tessellate/mesh.hpp"

namespace arclight::gl {

struct DrawOptions {
    glm::vec2 canvas{1};  ///< The size, in canvas pixels, that maps onto the whole target.
    Blend blend = Blend::Add;
    ColorMode mode = ColorMode::Classic;    ///< Linear decodes the art's colours into light.
    const Texture* illumination = nullptr;  ///< Multiplies sprites, pixel for pixel.
    const Texture* art = nullptr;           ///< If set, replaces every sprite's own art.
    /// The supersampling factor. Above 1, art that is not minified is sampled once per output pixel, so that
    /// it stays sharp.
    int supersample = 1;
    bool exactLevels = false;  ///< The shader picks the mipmap level, which costs a little.
};

/// Draws sprites, in one upload per mesh and one draw call per batch.
class Batcher {
public:
    explicit Batcher(Device& device);

    void draw(const Mesh& mesh, Target& target, const DrawOptions& options);

private:
    void upload(const Mesh& mesh);
    /// If the batch's art is scalable, swaps it for a copy that is redrawn to suit the largest sprite.
    Batch sharpened(Batch batch, float scale);
    void drawBatch(const Batch& batch, const Geometry& geometry, float scale, const DrawOptions& options);
    [[nodiscard]] Geometry geometryOf(const Batch& batch, const Mesh& mesh) const;

    Device& device_;
    Handle spriteArray_ = makeVertexArray();
    Handle figureArray_ = makeVertexArray();
    Handle vertexBuffer_ = makeBuffer();
    Handle figureBuffer_ = makeBuffer();
    Handle indexBuffer_ = makeBuffer();  ///< The same for every mesh, as they are all quads.
    std::size_t indexedQuads_ = 0;
};

}  // namespace arclight::gl
