#include "gfx/gl/ribbon_batcher.hpp"

#include <glad/gl.h>

#include <bit>
#include <numeric>

#include "gfx/gl/blending.hpp"

namespace arclight::gl {

namespace {

constexpr int kRibbonRow = 1024;  // As in shaders/ribbon.glsl.

/// Makes it anew only if it is too small.
template <class Store>
Store& roomFor(std::size_t texels, std::optional<Store>& store) {
    constexpr std::size_t kFewestRows = 32;
    const auto rows = static_cast<int>(std::bit_ceil(std::max(texels / kRibbonRow + 1, kFewestRows)));
    return store && store->size().y >= rows ? *store
                                            : store.emplace(glm::ivec2(kRibbonRow, rows), Format::Rgba32Ui);
}

}  // namespace

const Texture& RibbonBatcher::upload(std::span<const glm::uvec4> texels, std::optional<Texture>& texture) {
    const Texture& room = roomFor(texels.size(), texture);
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

const Target& RibbonBatcher::makeNodes(const Ribbons& ribbons) {
    Target& nodes = roomFor(ribbons.nodeCount(), nodes_);
    const Texture& points = upload(ribbons.points(), points_);
    const Texture& strips = upload(ribbons.strips(), strips_);
    const Program& program = screen_.use("ribbon_nodes.frag", {}, "ribbon.glsl");
    program.set("points", points, 0);
    program.set("strips", strips, 1);
    program.set("stripCount", static_cast<int>(ribbons.stripCount()));
    setBlend(Blend::Opaque);
    const int columns = static_cast<int>(ribbons.nodeCount() + 3) / 4;
    screen_.run(nodes,
                {{0, 0}, {std::min(columns, kRibbonRow), 4 * ((columns + kRibbonRow - 1) / kRibbonRow)}});
    return nodes;
}

void RibbonBatcher::draw(const Ribbons& ribbons, const RibbonOptions& options, glm::vec2 canvas,
                         Target& target, const Rect& area) {
    if (ribbons.nodeCount() == 0 || area.empty()) return;
    const Target& nodes = makeNodes(ribbons);
    const bool tinted = options.gradient != nullptr;
    const Program& program =
        programs_.use({"ribbon.vert",
                       "ribbon.frag",
                       {options.blend == Blend::Add ? "ADDED" : "", tinted ? "GRADIENT" : "",
                        tinted && options.tinting.mode == ColorMode::Linear ? "AS_LINEAR_LIGHT" : ""},
                       "ribbon.glsl"});
    if (tinted) program.set("gradient", textures_.textureFor(options.gradient), 2);
    program.set("nodes", nodes.texture(), 0);
    program.set("strips", 1);  // Still bound.
    program.set("canvas", canvas);
    program.set("filterRadius", options.filterRadius());
    target.drawOn(area);
    setBlend(options.blend);
    bindVertices(2 * ribbons.nodeCount());
    glDrawArrays(GL_TRIANGLE_STRIP, 0, static_cast<GLsizei>(2 * ribbons.nodeCount()));
    ++stats_.drawCalls;
}

}  // namespace arclight::gl
