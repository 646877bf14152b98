#include "gfx/gl/batcher.hpp"

#include <glad/gl.h>

#include <cstddef>

#include <glm/common.hpp>

#include "gfx/gl/blending.hpp"

namespace arclight::gl {
namespace {

const void* bufferOffset(std::size_t bytes) {
    return reinterpret_cast<const void*>(bytes);  // NOLINT(performance-no-int-to-ptr): GL's convention
}

void describeAttribute(GLuint location, GLint floats, std::size_t offset) {
    glEnableVertexAttribArray(location);
    glVertexAttribPointer(location, floats, GL_FLOAT, GL_FALSE, sizeof(Vertex), bufferOffset(offset));
}

/// Gives the buffer fresh storage, so the driver need not wait for draws that still read the old.
template <class T>
void stream(GLenum binding, const Handle& buffer, std::span<const T> data) {
    glBindBuffer(binding, buffer.id());
    glBufferData(binding, static_cast<GLsizeiptr>(data.size_bytes()), data.data(), GL_STREAM_DRAW);
}

Rect pixelsTouched(const Mesh& mesh, glm::vec2 canvas, glm::vec2 pixels) {
    glm::vec2 low = canvas;
    glm::vec2 high(0);
    for (const Vertex& vertex : mesh.vertices()) {
        low = glm::min(low, vertex.position);
        high = glm::max(high, vertex.position);
    }
    const glm::vec2 scale = pixels / canvas;
    return Rect::around(low * scale, high * scale).within({{0, 0}, pixels});
}

}  // namespace

Batcher::Batcher(Stats& stats) : stats_(stats) {
    glBindVertexArray(vertexArray_.id());
    glBindBuffer(GL_ARRAY_BUFFER, vertexBuffer_.id());
    describeAttribute(0, 2, offsetof(Vertex, position));
    describeAttribute(1, 2, offsetof(Vertex, uv));
    describeAttribute(2, 4, offsetof(Vertex, color));
}

void Batcher::draw(const Mesh& mesh, Target& target, const DrawOptions& options) {
    const Rect area = pixelsTouched(mesh, options.canvas, target.size());
    if (area.empty()) return;

    glBindVertexArray(vertexArray_.id());
    stream(GL_ARRAY_BUFFER, vertexBuffer_, mesh.vertices());
    stream(GL_ELEMENT_ARRAY_BUFFER, indexBuffer_, mesh.indices());
    stats_.bytesUploaded += mesh.vertices().size_bytes() + mesh.indices().size_bytes();
    target.drawOn(area);
    setBlend(options.blend);
    for (const Batch& batch : mesh.batches()) {
        useShading(batch, static_cast<float>(target.size().x) / options.canvas.x, options);
        drawTriangles(batch);
        stats_.sprites += batch.indexCount / 6;
    }

    if (options.blend == Blend::Subtract) {
        // Float targets go negative. Drawing the same triangles in black, under max, stops them at zero.
        programs_.use({"mesh.vert", "black.frag"}).set("canvas", options.canvas);
        setBlend(Blend::Max);
        drawTriangles({.indexCount = mesh.indices().size()});
    }
}

void Batcher::useShading(const Batch& batch, float scale, const DrawOptions& options) {
    const bool lit = options.illumination != nullptr;
    const auto samples = static_cast<float>(options.supersample);
    const bool snapped = samples > 1 && batch.soleLevel(scale / samples) == 0;
    const Program& program = programs_.use({"mesh.vert",
                                            "sprite.frag",
                                            {options.mode == ColorMode::Linear ? "AS_LINEAR_LIGHT" : "",
                                             lit ? "LIT" : "", snapped ? "SNAPPED" : ""}});
    program.set("samples", samples);
    program.set("canvas", options.canvas);
    const Texture& art = textures_.textureFor(batch.art);
    program.set("art", art, 0);
    program.set("mask", art.isMask() ? 1.0f : 0.0f);
    art.sampleLevel(batch.soleLevel(scale));
    if (lit) program.set("illumination", *options.illumination, 1);
}

void Batcher::drawTriangles(const Batch& batch) {
    glDrawElements(GL_TRIANGLES, static_cast<GLsizei>(batch.indexCount), GL_UNSIGNED_INT,
                   bufferOffset(batch.firstIndex * sizeof(std::uint32_t)));
    ++stats_.drawCalls;
}

}  // namespace arclight::gl
