#include "gfx/gl/ribbon_batcher.hpp"

#include <glad/gl.h>

#include <bit>
#include <numeric>

#include "gfx/gl/blending.hpp"

namespace arclight::gl {

const Texture& RibbonBatcher::upload(std::span<const glm::uvec4> texels, std::optional<Texture>& texture) {
    constexpr std::size_t kWidth = 1024;  // As in shaders/ribbon.vert.
    constexpr std::size_t kFewestRows = 32;
    const auto rows = static_cast<int>(std::bit_ceil(std::max(texels.size() / kWidth + 1, kFewestRows)));
    const Texture& room = texture && texture->size().y >= rows
                              ? *texture
                              : texture.emplace(glm::ivec2(kWidth, rows), Format::Rgba32Ui);
    room.write(texels);
    stats_.bytesUploaded += texels.size_bytes();
    return room;
}

void RibbonBatcher::bindVertices(std::size_t count) {
    constexpr std::size_t kFewest = 1U << 16U;
    glBindVertexArray(vertexArray_.id());
    if (count <= numberCount_) return;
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
    const Texture& nodes = upload(ribbons.nodes(), nodes_);
    const Texture& strips = upload(ribbons.strips(), strips_);
    const bool tinted = options.gradient != nullptr;
    const Program& program =
        programs_.use({"ribbon.vert",
                       "ribbon.frag",
                       {options.blend == Blend::Add ? "ADDED" : "", tinted ? "GRADIENT" : "",
                        tinted && options.tinting.mode == ColorMode::Linear ? "AS_LINEAR_LIGHT" : ""}});
    if (tinted) program.set("gradient", textures_.textureFor(options.gradient), 2);
    program.set("nodes", nodes, 0);
    program.set("strips", strips, 1);
    program.set("canvas", canvas);
    program.set("filterRadius", options.filterRadius());
    target.drawOn(area);
    setBlend(options.blend);
    bindVertices(2 * ribbons.nodes().size());
    glDrawArrays(GL_TRIANGLE_STRIP, 0, static_cast<GLsizei>(2 * ribbons.nodes().size()));
    ++stats_.drawCalls;
}

}  // namespace arclight::gl
