#pragma once

#include <cstdint>
#include <memory>
#include <span>
#include <vector>

#include <glm/geometric.hpp>

#include "gfx/base/color.hpp"
#include "gfx/base/image.hpp"
#include "gfx/base/pool.hpp"

namespace arclight {

/// The one vertex format of a mesh, which shaders/mesh reads. It has the layout of arclight_vertex.
struct MeshVertex {
    /// A swath. This minus its wear, from 0 to 1. `coords` has a place in its art, and one in its noise.
    static constexpr float kWorn = -2;
    /// A particle's soft dot. `coords` starts with a place in it, which is 1 long at its rim.
    static constexpr float kDot = -1;
    /// A `kind` from 0 to 1 is a picture. It is the blend between two mipmap levels, and `coords` has a place
    /// in each, in texels.
    static constexpr float kPicture = 0;
    /// `coords` are the arguments of ribbonEnds, in shaders/geometry/cover.glsl.
    static constexpr float kRibbon = 2;
    /// Only the colour is used.
    static constexpr float kPlain = 3;
    /// This plus the noise's seed. `coords` has a place in the noise, and the two terms of the erosion.
    static constexpr float kEroded = 4;

    /// An alpha of this marks linear light, and one of up to 1 less marks light that piles up deeply. Any
    /// other colour is paint: premultiplied sRGB.
    static constexpr float kLight = -1;

    glm::vec3 position;
    float kind;
    glm::vec4 coords;
    glm::vec4 color;
};

/// How a mesh's shader writes colours.
enum class MeshEncoding {
    Linear,      ///< Linear light with no limit, for an engine's own bloom and tone mapping.
    ToneMapped,  ///< Linear light from 0 to 1, for a target that converts to sRGB.
    Srgb,        ///< The same in sRGB, for a plain 8-bit target.
};

/// A texture that a mesh reads. It never changes; a texture that has grown is another one with the same `id`.
struct MeshTexture {
    std::uint32_t id = 0;
    std::uint32_t version = 1;
    Image image;  ///< Premultiplied. Its mipmap levels lie side by side, so it needs no others.
};
using MeshTexturePtr = std::shared_ptr<const MeshTexture>;

/// Triangles for any renderer, in the order in which they are to be drawn. Reuse one to keep its memory.
class Mesh {
public:
    /// The triangles of one draw call. It has the layout of arclight_range.
    struct Range {
        std::uint32_t firstIndex = 0;
        std::uint32_t indexCount = 0;
        std::uint32_t texture = 0;  ///< An index into `textures()`.
    };
    /// How far a mesh has been built.
    struct Mark {
        std::size_t vertices = 0;
        std::size_t indices = 0;
    };

    void clear();
    [[nodiscard]] Mark mark() const { return {vertices_.size(), indices_.size()}; }
    /// Drops all that was added after the mark.
    void rewindTo(const Mark& mark);

    /// Says that the triangles which follow read that texture, or with null the atlas. Those that read none
    /// can join any range.
    void use(const MeshTexturePtr& texture);

    /// Appends a grid of quads, and returns its vertices, row by row, for the caller to fill in. If it is
    /// `closed`, its last row is joined to its first. Throws InputError past limits::kMeshVertices.
    std::span<MeshVertex> addGrid(std::size_t rows, std::size_t columns, bool closed = false);
    /// Returns room for that many vertices. Fill in some, and then say which shapes they make.
    std::span<MeshVertex> roomFor(std::size_t vertices);
    /// Each is four vertices, in the order of a Z.
    void addQuads(std::size_t count);
    void addTriangles(std::size_t count);
    /// Returns its index, for `addTriangle`.
    std::uint32_t addVertex(const MeshVertex& vertex);
    void addTriangle(std::uint32_t a, std::uint32_t b, std::uint32_t c);

    /// Brings the ranges and the atlas up to date. More may still be added.
    void finish();

    [[nodiscard]] std::span<const MeshVertex> vertices() const { return vertices_.items(); }
    [[nodiscard]] std::span<const std::uint32_t> indices() const { return indices_.items(); }
    /// These two are valid after `finish`. The first texture is the atlas.
    [[nodiscard]] std::span<const Range> ranges() const {
        return indices_.size() > 0 ? ranges_ : std::span<const Range>();
    }
    [[nodiscard]] std::span<const MeshTexturePtr> textures() const { return textures_; }

private:
    void requireRoomFor(std::size_t vertices) const;

    Pool<MeshVertex> vertices_;
    Pool<std::uint32_t> indices_;
    std::vector<Range> ranges_{1};
    std::vector<MeshTexturePtr> textures_{1};
    bool textured_ = false;  ///< Set once the last range has triangles that read its texture.
};

/// Where flat geometry stands in the space of a mesh.
struct Plane {
    glm::vec3 origin{0};
    glm::vec3 x{1, 0, 0};
    glm::vec3 y{0, 1, 0};

    /// How far a point moves for each unit of its depth. It is 0 in a 2D mesh.
    float depthScale = 0;
    /// Depth runs away from this point. If its w is 0, it is a direction, and depth runs the other way.
    glm::vec4 viewer{0, 0, -1, 0};

    [[nodiscard]] glm::vec3 ofOffset(glm::vec2 offset) const { return x * offset.x + y * offset.y; }
    [[nodiscard]] glm::vec3 of(glm::vec2 point) const { return origin + ofOffset(point); }
    /// The reverse of `of`. The two axes must be at right angles.
    [[nodiscard]] glm::vec2 pointOf(glm::vec3 place) const {
        return {glm::dot(place - origin, x) / glm::dot(x, x), glm::dot(place - origin, y) / glm::dot(y, y)};
    }
    [[nodiscard]] glm::vec3 deepened(glm::vec3 point, float depth) const {
        const glm::vec3 away = point * viewer.w - glm::vec3(viewer);
        return point + away * (depth * depthScale / std::max(glm::length(away), 1e-9f));
    }
};

}  // namespace arclight
