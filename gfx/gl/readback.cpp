#include "gfx/gl/readback.hpp"

#include <glad/gl.h>

#include <stdexcept>

#include "gfx/gl/context.hpp"

namespace arclight::gl {
namespace {

template <class Pixel>
GLsizeiptr bytesFor(glm::ivec2 size) {
    return GLsizeiptr{size.x} * size.y * GLsizeiptr{sizeof(Pixel)};
}

template <class Pixel>
Grid<Pixel> fetch(const Handle& buffer, glm::ivec2 size) {
    Grid<Pixel> image(size);
    glBindBuffer(GL_COPY_READ_BUFFER, buffer.id());
    const void* mapped = glMapBufferRange(GL_COPY_READ_BUFFER, 0, bytesFor<Pixel>(size), GL_MAP_READ_BIT);
    requireSuccess();  // Only now has the frame been drawn.
    if (mapped == nullptr) throw std::runtime_error("there is no memory to read the picture back into");
    std::copy_n(static_cast<const Pixel*>(mapped), image.pixels.size(), image.pixels.begin());
    glUnmapBuffer(GL_COPY_READ_BUFFER);
    return image;
}

}  // namespace

void Readback::start(const Target& target, bool hdr) {
    size_ = target.size();
    hdr_ = hdr;
    glBindBuffer(GL_PIXEL_PACK_BUFFER, buffer_.id());
    glBufferData(GL_PIXEL_PACK_BUFFER, hdr ? bytesFor<glm::vec4>(size_) : bytesFor<Rgba8>(size_), nullptr,
                 GL_STREAM_READ);
    target.readInto(nullptr, hdr ? GL_FLOAT : GL_UNSIGNED_BYTE);
    glBindBuffer(GL_PIXEL_PACK_BUFFER, 0);
    requireSuccess();
}

Pixels Readback::collect() const {
    if (hdr_) return fetch<glm::vec4>(buffer_, size_);
    return fetch<Rgba8>(buffer_, size_);
}

}  // namespace arclight::gl
