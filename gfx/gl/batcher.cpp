#include "gfx/gl/batcher.hpp"

#include <glad/gl.h>

#include <array>
#include <bit>
#include <cmath>
#include <cstddef>
#include <vector>

namespace arclight::gl {
namespace {

void describeAttribute(GLuint location, GLint floats, std::size_t offset, GLsizei stride = sizeof(Vertex)) {
    glEnableVertexAttribArray(location);
    glVertexAttribPointer(location, floats, GL_FLOAT, GL_FALSE, stride, bufferOffset(offset));
}

/// Gives the buffer fresh storage, so the driver need not wait for draws that still read the old.
template <class T>
void stream(const Handle& buffer, std::span<const T> data, Stats& stats) {
    glBindBuffer(GL_ARRAY_BUFFER, buffer.id());
    glBufferData(GL_ARRAY_BUFFER, static_cast<GLsizeiptr>(data.size_bytes()), data.data(), GL_STREAM_DRAW);
    stats.addUpload(data.size_bytes());
}

/// The last mipmap level at which no texel lies in two cells of a flipbook.
int coarsestWholeLevel(glm::ivec2 size, glm::ivec2 grid) {
    const auto along = [](int texels, int cells) {
        if (cells == 1) return std::numeric_limits<int>::digits;
        return texels % cells != 0 ? 0 : std::countr_zero(static_cast<unsigned>(texels / cells));
    };
    return std::min(along(size.x, grid.x), along(size.y, grid.y));
}

}  // namespace

Batcher::Batcher(Device& device) : device_(device) {
    for (const Handle* array : {&spriteArray_, &figureArray_}) {
        glBindVertexArray(array->id());
        glBindBuffer(GL_ELEMENT_ARRAY_BUFFER, indexBuffer_.id());
        glBindBuffer(GL_ARRAY_BUFFER, vertexBuffer_.id());
        describeAttribute(0, 2, offsetof(Vertex, position));
        describeAttribute(1, 2, offsetof(Vertex, uv));
        describeAttribute(2, 4, offsetof(Vertex, color));
    }
    static_assert(sizeof(Figure) == 4 * sizeof(glm::vec4));
    glBindBuffer(GL_ARRAY_BUFFER, figureBuffer_.id());
    for (GLuint i = 0; i < 4; ++i) describeAttribute(3 + i, 4, i * sizeof(glm::vec4), sizeof(Figure));
}

void Batcher::upload(const Mesh& mesh) {
    stream(vertexBuffer_, mesh.vertices(), device_.stats);
    if (!mesh.figures().empty()) stream(figureBuffer_, mesh.figures(), device_.stats);

    constexpr std::size_t kFewestQuads = 4096;
    if (mesh.vertices().size() <= 4 * indexedQuads_) return;
    indexedQuads_ = std::bit_ceil(std::max(mesh.vertices().size() / 4, kFewestQuads));
    std::vector<std::array<GLuint, 6>> indices(indexedQuads_);
    for (GLuint first = 0; first < 4 * indexedQuads_; first += 4)
        indices[first / 4] = {first, first + 2, first + 1, first + 1, first + 2, first + 3};
    glBindVertexArray(spriteArray_.id());
    glBufferData(GL_ELEMENT_ARRAY_BUFFER, static_cast<GLsizeiptr>(std::span(indices).size_bytes()),
                 indices.data(), GL_STATIC_DRAW);
}

void Batcher::draw(const Mesh& mesh, Target& target, const DrawOptions& options) {
    const glm::vec2 scale = glm::vec2(target.size()) / options.canvas;
    const Rect area =
        Rect::around(mesh.bounds().low * scale, mesh.bounds().high * scale).within(target.whole());
    if (area.empty()) return;

    upload(mesh);
    device_.begin({target, options.blend, area});
    for (const Batch& batch : mesh.batches()) {
        drawBatch(sharpened(batch, scale.x), geometryOf(batch, mesh), scale.x, options);
        device_.stats.sprites += batch.quadCount + batch.dotCount;
    }
    if (options.blend != Blend::Subtract) return;

    // Float targets go negative. Drawing the same triangles in black, under max, stops them at zero.
    device_.begin({target, Blend::Max, area});
    for (const Batch& batch : mesh.batches())
        device_.draw(programs::Black{.canvas = options.canvas}, geometryOf(batch, mesh));
}

Batch Batcher::sharpened(Batch batch, float scale) {
    if (batch.art == nullptr || !batch.art->scalable() || batch.leastDensity <= 0) return batch;
    // A crowd of sizes would ask for a new one on every frame.
    const float wanted = scale / batch.leastDensity;
    const bool crowd = batch.mostDensity > batch.leastDensity;
    const TextureData* art =
        device_.textures.redrawn(*batch.art, crowd ? std::exp2(std::ceil(std::log2(wanted))) : wanted);
    const float finer = static_cast<float>(art->size().x) / static_cast<float>(batch.art->size().x);
    batch.art = art;
    batch.leastDensity *= finer;
    batch.mostDensity *= finer;
    return batch;
}

void Batcher::drawBatch(const Batch& batch, const Geometry& geometry, float scale,
                        const DrawOptions& options) {
    const bool linear = options.mode == ColorMode::Linear;
    if (batch.dotCount > 0)
        return device_.draw(programs::Dot{.with = {.linear = linear}, .canvas = options.canvas}, geometry);

    const Input art = options.art != nullptr
                          ? Input{options.art}
                          : Input{&device_.textures.textureFor(batch.art), false, batch.soleLevel(scale)};
    if (geometry.vertexArray == figureArray_.id()) {
        return device_.draw(
            programs::Figure{
                .with = {.figure = true, .linear = linear}, .canvas = options.canvas, .art = art},
            geometry);
    }
    const auto samples = static_cast<float>(options.supersample);
    const bool flipbook = batch.grid != glm::ivec2(1);
    const bool snapped =
        !flipbook && samples > 1 && options.art == nullptr && batch.soleLevel(scale / samples) == 0;
    device_.draw(programs::Sprite{.with = {.flipbook = flipbook,
                                           .snapped = snapped,
                                           .mipmapped = !flipbook && !snapped && options.exactLevels,
                                           .linear = linear,
                                           .lit = options.illumination != nullptr},
                                  .canvas = options.canvas,
                                  .grid = batch.grid,
                                  .art = art,
                                  .illumination = {options.illumination},
                                  .mask = art.texture->isMask() ? 1.0f : 0.0f,
                                  .samples = samples,
                                  .coarsestLevel = static_cast<float>(
                                      coarsestWholeLevel(art.texture->size(), batch.grid))},
                 geometry);
}

Geometry Batcher::geometryOf(const Batch& batch, const Mesh& mesh) const {
    const unsigned array = (mesh.figures().empty() ? spriteArray_ : figureArray_).id();
    if (batch.dotCount > 0)
        return {Geometry::Primitive::Triangles, 4 * batch.firstQuad, 3 * batch.dotCount, array};
    return {Geometry::Primitive::IndexedTriangles, 6 * batch.firstQuad, 6 * batch.quadCount, array};
}

}  // namespace arclight::gl
