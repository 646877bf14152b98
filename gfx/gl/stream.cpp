#include "gfx/gl/stream.hpp"

#include <glad/gl.h>

#include <bit>
#include <numeric>

namespace arclight::gl {
namespace {

void fillBuffer(GLenum kind, const Handle& buffer, std::span<const GLuint> values) {
    glBindBuffer(kind, buffer.id());
    glBufferData(kind, static_cast<GLsizeiptr>(values.size_bytes()), values.data(), GL_STATIC_DRAW);
}

}  // namespace

void Stream::upload(Stats& stats) {
    const auto rows = static_cast<int>(std::bit_ceil((texels.size() + kSide - 1) / kSide));
    if (rows > texture_.size().y) texture_ = Texture({kSide, rows}, Format::Rgba32Ui);
    texture_.write(texels.items());
    stats.addUpload(texels.items().size_bytes());
}

void Stream::bindVertices(std::size_t count) {
    constexpr std::size_t kFewest = 1U << 16U;
    glBindVertexArray(vertexArray_.id());
    if (count <= vertexCount_) return;

    std::vector<GLuint> values(std::bit_ceil(std::max(count, kFewest)));
    vertexCount_ = values.size();
    std::iota(values.begin(), values.end(), 0);
    fillBuffer(GL_ARRAY_BUFFER, numbers_, values);
    glEnableVertexAttribArray(0);
    glVertexAttribIPointer(0, 1, GL_UNSIGNED_INT, 0, nullptr);

    values.clear();
    for (GLuint first = 0; first < vertexCount_; first += 4)
        values.insert(values.end(), {first, first + 2, first + 1, first + 1, first + 2, first + 3});
    fillBuffer(GL_ELEMENT_ARRAY_BUFFER, indices_, values);
}

}  // namespace arclight::gl
