#include "gfx/mesh/mesh.hpp"

#include <array>
#include <numeric>

#include <fmt/format.h>

#include "gfx/base/error.hpp"
#include "gfx/base/limits.hpp"
#include "gfx/mesh/atlas.hpp"

namespace arclight {
namespace {

/// Writes the two triangles between the vertices `a`, `a + 1`, `b` and `b + 1`.
std::uint32_t* writeQuad(std::uint32_t* out, std::uint32_t a, std::uint32_t b) {
    out[0] = a;
    out[1] = a + 1;
    out[2] = b;
    out[3] = b;
    out[4] = a + 1;
    out[5] = b + 1;
    return out + 6;
}

}  // namespace

void Mesh::clear() {
    vertices_.clear();
    indices_.clear();
    ranges_.assign(1, {});
    textures_.resize(1);
    textured_ = false;
}

void Mesh::rewindTo(const Mark& mark) {
    vertices_.shrinkTo(mark.vertices);
    indices_.shrinkTo(mark.indices);
    while (ranges_.size() > 1 && ranges_.back().firstIndex >= mark.indices) ranges_.pop_back();
}

void Mesh::use(const MeshTexturePtr& texture) {
    auto found = texture ? std::find(textures_.begin() + 1, textures_.end(), texture) : textures_.begin();
    if (found == textures_.end()) found = textures_.insert(found, texture);
    const auto index = static_cast<std::uint32_t>(found - textures_.begin());
    const auto next = static_cast<std::uint32_t>(indices_.size());
    if (textured_ && ranges_.back().texture != index && ranges_.back().firstIndex < next)
        ranges_.push_back({.firstIndex = next});
    ranges_.back().texture = index;
    textured_ = true;
}

void Mesh::requireRoomFor(std::size_t vertices) const {
    if (vertices_.size() + vertices <= limits::kMeshVertices) return;
    throw InputError(
        fmt::format("the mesh passes the limit of {} million vertices; add fewer instances to it",
                    limits::kMeshVertices / 1'000'000));
}

std::span<MeshVertex> Mesh::addGrid(std::size_t rows, std::size_t columns, bool closed) {
    requireRoomFor(rows * columns);
    const auto first = static_cast<std::uint32_t>(vertices_.size());
    const auto width = static_cast<std::uint32_t>(columns);
    const auto last = first + static_cast<std::uint32_t>((rows - 1) * columns);
    std::uint32_t* out = indices_.extend(6 * (closed ? rows : rows - 1) * (columns - 1)).data();
    for (std::uint32_t row = first; row < last; row += width) {
        for (std::uint32_t at = row; at + 1 < row + width; ++at) out = writeQuad(out, at, at + width);
    }
    for (std::uint32_t i = 0; closed && i + 1 < width; ++i) out = writeQuad(out, last + i, first + i);
    return vertices_.extend(rows * columns);
}

std::span<MeshVertex> Mesh::roomFor(std::size_t vertices) {
    requireRoomFor(vertices);
    return vertices_.room(vertices);
}

void Mesh::addTriangles(std::size_t count) {
    const std::span indices = indices_.extend(3 * count);
    std::iota(indices.begin(), indices.end(), static_cast<std::uint32_t>(vertices_.size()));
    vertices_.extend(3 * count);
}

std::uint32_t Mesh::addVertex(const MeshVertex& vertex) {
    requireRoomFor(1);
    vertices_.push(vertex);
    return static_cast<std::uint32_t>(vertices_.size() - 1);
}

void Mesh::addTriangle(std::uint32_t a, std::uint32_t b, std::uint32_t c) {
    std::ranges::copy(std::array{a, b, c}, indices_.extend(3).begin());
}

void Mesh::addQuads(std::size_t count) {
    auto at = static_cast<std::uint32_t>(vertices_.size());
    std::uint32_t* out = indices_.extend(6 * count).data();
    for (std::size_t i = 0; i < count; ++i, at += 4) out = writeQuad(out, at, at + 2);
    vertices_.extend(4 * count);
}

void Mesh::finish() {
    for (std::size_t i = 0; i < ranges_.size(); ++i) {
        const std::size_t end = i + 1 < ranges_.size() ? ranges_[i + 1].firstIndex : indices_.size();
        ranges_[i].indexCount = static_cast<std::uint32_t>(end) - ranges_[i].firstIndex;
    }
    textures_.front() = atlasTexture();
}

}  // namespace arclight
