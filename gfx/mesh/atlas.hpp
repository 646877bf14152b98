#pragma once

#include <map>
#include <tuple>

#include "gfx/frame/texture_data.hpp"
#include "gfx/mesh/mesh.hpp"

// Lays art out in the textures that meshes read. All art that Arclight paints itself shares one atlas, so
// that any mix of effects is one draw call. A user's picture gets a texture of its own.
namespace arclight {

/// Where a picture, or each cell of a flipbook, lies in a mesh's texture.
struct MeshArt {
    /// One mipmap level. Its cells stand in a grid, and each has a border that repeats its edge.
    struct Level {
        static constexpr int kBorder = 1;

        glm::vec2 corner;  ///< Of the first cell, inside its border.
        glm::vec2 size;    ///< Of one cell.

        [[nodiscard]] glm::vec2 cornerOf(glm::vec2 cell) const {
            return corner + cell * (size + 2.0f * kBorder);
        }
    };

    MeshTexturePtr texture;     ///< Null if it is in the atlas.
    std::vector<Level> levels;  ///< The finest comes first.
    glm::vec3 meanLight{0};     ///< Its mean colour, as linear light.
};

/// The atlas as it is now. There is one for the whole process, and it only grows, so a mesh can be drawn with
/// any version from its own on. Any thread may call this.
MeshTexturePtr atlasTexture();

/// Finds art in the textures, and lays it out on first use. Each thread needs its own, but they all give the
/// same textures.
class MeshArtCache {
public:
    /// `grid` is the columns and rows of a flipbook.
    const MeshArt& find(const TextureData& art, glm::ivec2 grid);
    /// Frees the textures of art that no longer exists.
    void collect();

private:
    struct Entry {
        std::weak_ptr<const TextureData> source;
        std::shared_ptr<const MeshArt> art;
    };

    std::map<std::tuple<const TextureData*, int, int>, Entry> entries_;
};

}  // namespace arclight
