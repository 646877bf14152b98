#include "gfx/gl/ribbon_batcher.hpp"

#include <glad/gl.h>

#include <bit>
#include <numeric>

namespace arclight::gl {

namespace {

constexpr int kRibbonRow = 1024;  // As in shaders/geometry/ribbon.glsl.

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

const Target& RibbonBatcher::makeNodes(const Ribbons& ribbons) {
    Target& nodes = roomFor(ribbons.nodeCount(), nodes_);
    const Texture& points = upload(ribbons.points(), points_);
    const Texture& strips = upload(ribbons.strips(), strips_);
    const int columns = static_cast<int>(ribbons.nodeCount() + 3) / 4;
    const glm::ivec2 used(std::min(columns, kRibbonRow), 4 * ((columns + kRibbonRow - 1) / kRibbonRow));
    device_.run(
        {.target = nodes, .area = Rect{{0, 0}, used}},
        programs::RibbonNodes{
            .strips = {&strips}, .points = {&points}, .stripCount = static_cast<int>(ribbons.stripCount())});
    return nodes;
}

void RibbonBatcher::draw(const Ribbons& ribbons, const RibbonOptions& options, glm::vec2 canvas,
                         Target& target, const Rect& area) {
    if (ribbons.nodeCount() == 0 || area.empty()) return;
    const Target& nodes = makeNodes(ribbons);
    const bool tinted = options.gradient != nullptr;
    const std::size_t vertices = 2 * ribbons.nodeCount();
    reserveVertices(vertices);
    device_.run({target, options.blend, area},
                programs::Ribbon{.with = {.gradient = tinted,
                                          .added = options.blend == Blend::Add,
                                          .linear = tinted && options.tinting.mode == ColorMode::Linear},
                                 .strips = {strips_ ? &*strips_ : nullptr},
                                 .nodes = {&nodes.texture()},
                                 .canvas = canvas,
                                 .filterRadius = options.filterRadius(),
                                 .gradient = {&device_.textures.textureFor(options.gradient)}},
                {Geometry::Primitive::Strip, 0, vertices, vertexArray_.id()});
}

}  // namespace arclight::gl
