#include "gfx/gl/batcher.hpp"

#include <glad/gl.h>

#include <array>
#include <bit>
#include <cmath>
#include <cstddef>
#include <vector>

#include <glm/common.hpp>

#include "gfx/gl/blending.hpp"

namespace arclight::gl {
namespace {

const void* bufferOffset(std::size_t bytes) {
    return reinterpret_cast<const void*>(bytes);  // NOLINT(performance-no-int-to-ptr): GL's convention
}

void describeAttribute(GLuint location, GLint floats, std::size_t offset, GLsizei stride = sizeof(Vertex)) {
    glEnableVertexAttribArray(location);
    glVertexAttribPointer(location, floats, GL_FLOAT, GL_FALSE, stride, bufferOffset(offset));
}

/// Gives the buffer fresh storage, so the driver need not wait for draws that still read the old.
template <class T>
void stream(GLenum binding, const Handle& buffer, std::span<const T> data) {
    glBindBuffer(binding, buffer.id());
    glBufferData(binding, static_cast<GLsizeiptr>(data.size_bytes()), data.data(), GL_STREAM_DRAW);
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

Batcher::Batcher(Stats& stats) : stats_(stats) {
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
    glBindVertexArray((mesh.figures().empty() ? spriteArray_ : figureArray_).id());
    stream(GL_ARRAY_BUFFER, vertexBuffer_, mesh.vertices());
    if (!mesh.figures().empty()) stream(GL_ARRAY_BUFFER, figureBuffer_, mesh.figures());
    stats_.bytesUploaded += mesh.vertices().size_bytes() + mesh.figures().size_bytes();

    constexpr std::size_t kFewestQuads = 4096;
    if (mesh.vertices().size() <= 4 * indexedQuads_) return;
    indexedQuads_ = std::bit_ceil(std::max(mesh.vertices().size() / 4, kFewestQuads));
    std::vector<std::array<GLuint, 6>> indices(indexedQuads_);
    for (GLuint first = 0; first < 4 * indexedQuads_; first += 4)
        indices[first / 4] = {first, first + 2, first + 1, first + 1, first + 2, first + 3};
    glBufferData(GL_ELEMENT_ARRAY_BUFFER, static_cast<GLsizeiptr>(std::span(indices).size_bytes()),
                 indices.data(), GL_STATIC_DRAW);
}

void Batcher::draw(const Mesh& mesh, Target& target, const DrawOptions& options) {
    const glm::vec2 scale = glm::vec2(target.size()) / options.canvas;
    const Rect area =
        Rect::around(mesh.bounds().low * scale, mesh.bounds().high * scale).within(target.whole());
    if (area.empty()) return;

    upload(mesh);
    target.drawOn(area);
    setBlend(options.blend);
    for (const Batch& batch : mesh.batches()) {
        useShading(sharpened(batch, scale.x), scale.x, !mesh.figures().empty(), options);
        drawTriangles(batch);
        stats_.sprites += batch.quadCount + batch.dotCount;
    }

    if (options.blend == Blend::Subtract) {
        // Float targets go negative. Drawing the same triangles in black, under max, stops them at zero.
        programs_.use({"mesh.vert", "black.frag"}).set("canvas", options.canvas);
        setBlend(Blend::Max);
        for (const Batch& batch : mesh.batches()) drawTriangles(batch);
    }
}

Batch Batcher::sharpened(Batch batch, float scale) {
    if (batch.art == nullptr || !batch.art->scalable() || batch.leastDensity <= 0) return batch;
    // A crowd of sizes would ask for a new one on every frame.
    const float wanted = scale / batch.leastDensity;
    const bool crowd = batch.mostDensity > batch.leastDensity;
    const TextureData* art =
        textures_.redrawn(*batch.art, crowd ? std::exp2(std::ceil(std::log2(wanted))) : wanted);
    const float finer = static_cast<float>(art->size().x) / static_cast<float>(batch.art->size().x);
    batch.art = art;
    batch.leastDensity *= finer;
    batch.mostDensity *= finer;
    return batch;
}

void Batcher::useShading(const Batch& batch, float scale, bool figures, const DrawOptions& options) {
    if (batch.dotCount > 0) {
        programs_.use({"mesh.vert", "dot.frag", {options.mode == ColorMode::Linear ? "AS_LINEAR_LIGHT" : ""}})
            .set("canvas", options.canvas);
        return;
    }
    const bool lit = options.illumination != nullptr;
    const auto samples = static_cast<float>(options.supersample);
    const bool flipbook = batch.grid != glm::ivec2(1);
    const bool snapped =
        samples > 1 && !figures && options.art == nullptr && batch.soleLevel(scale / samples) == 0;
    const Program& program =
        programs_.use({"mesh.vert",
                       figures ? "figure.frag" : "sprite.frag",
                       {figures ? "FIGURE" : "", options.mode == ColorMode::Linear ? "AS_LINEAR_LIGHT" : "",
                        lit ? "LIT" : "",
                        flipbook              ? "FLIPBOOK"
                        : snapped             ? "SNAPPED"
                        : options.exactLevels ? "MIPMAPPED"
                                              : ""}});
    program.set("samples", samples);
    program.set("canvas", options.canvas);
    const Texture& art = options.art != nullptr ? *options.art : textures_.textureFor(batch.art);
    program.set("art", art, 0);
    program.set("mask", art.isMask() ? 1.0f : 0.0f);
    if (flipbook) {
        program.set("grid", glm::vec2(batch.grid));
        program.set("coarsestLevel", static_cast<float>(coarsestWholeLevel(art.size(), batch.grid)));
    }
    if (options.art == nullptr) art.sampleLevel(batch.soleLevel(scale));
    if (lit) program.set("illumination", *options.illumination, 1);
}

void Batcher::drawTriangles(const Batch& batch) {
    if (batch.dotCount > 0) {
        glDrawArrays(GL_TRIANGLES, static_cast<GLint>(4 * batch.firstQuad),
                     static_cast<GLsizei>(3 * batch.dotCount));
    } else {
        glDrawElements(GL_TRIANGLES, static_cast<GLsizei>(6 * batch.quadCount), GL_UNSIGNED_INT,
                       bufferOffset(6 * batch.firstQuad * sizeof(GLuint)));
    }
    ++stats_.drawCalls;
}

}  // namespace arclight::gl
