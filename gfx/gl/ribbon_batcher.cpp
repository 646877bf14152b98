#include "gfx/gl/ribbon_batcher.hpp"

#include <glad/gl.h>

#include <bit>
#include <numeric>

namespace arclight::gl {

const Texture& RibbonBatcher::upload(std::span<const glm::uvec4> texels, std::optional<Texture>& texture) {
    constexpr int kRow = 1024;  // As in ribbon.vert.
    constexpr std::size_t kFewestRows = 32;
    const auto rows = static_cast<int>(std::bit_ceil(std::max(texels.size() / kRow + 1, kFewestRows)));
    const Texture& room = texture && texture->size().y >= rows
                              ? *texture
                              : texture.emplace(glm::ivec2(kRow, rows), Format::Rgba32Ui);
    room.write(texels);
    device_.stats.addUpload(texels.size_bytes());
    return room;
}

void RibbonBatcher::reserveVertices(std::size_t count) {
    constexpr std::size_t kFewest = 1U << 16U;
    if (count <= numberCount_) return;
    glBindVertexArray(vertexArray_.id());
    std::vector<GLuint> numbers(std::bit_ceil(std::max(count, kFewest)));
    std::iota(numbers.begin(), numbers.end(), 0);
    glBindBuffer(GL_ARRAY_BUFFER, numbers_.id());
    glBufferData(GL_ARRAY_BUFFER, static_cast<GLsizeiptr>(std::span(numbers).size_bytes()), numbers.data(),
                 GL_STATIC_DRAW);
    glEnableVertexAttribArray(0);
    glVertexAttribIPointer(0, 1, GL_UNSIGNED_INT, 0, nullptr);
    numberCount_ = numbers.size();
}

void RibbonBatcher::draw(const Ribbons& ribbons, const RibbonOptions& options, glm::vec2 canvas,
                         Target& target, const Rect& area) {
    if (ribbons.nodes().empty() || area.empty()) return;
    const bool tinted = options.gradient != nullptr;
    const std::size_t vertices = 2 * ribbons.nodes().size();
    reserveVertices(vertices);
    device_.run({target, options.blend, area},
                programs::Ribbon{.with = {.gradient = tinted,
                                          .added = options.blend == Blend::Add,
                                          .linear = tinted && options.tinting.mode == ColorMode::Linear},
                                 .nodes = {&upload(ribbons.nodes(), nodes_)},
                                 .strips = {&upload(ribbons.strips(), strips_)},
                                 .canvas = canvas,
                                 .filterRadius = options.filterRadius(),
                                 .gradient = {&device_.textures.textureFor(options.gradient)}},
                // The gaps at the two ends are not drawn.
                {Geometry::Primitive::Strip, 2, vertices - 4, vertexArray_.id()});
}

}  // namespace arclight::gl
