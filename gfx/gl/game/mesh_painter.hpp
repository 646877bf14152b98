#pragma once

#include <glm/mat4x4.hpp>

#include "gfx/gl/device.hpp"
#include "gfx/mesh/mesh.hpp"

namespace arclight::gl {

/// From the pixels of a viewport of that size to GL's clip space.
glm::mat4 clipTransform(glm::vec2 viewport, bool topRowFirst);

/// Draws a Mesh in whatever framebuffer and viewport are bound. It is the back end for OpenGL, and makes as
/// few calls as it can, since a game may use it between any two of its sprites.
class MeshPainter {
public:
    struct Options {
        glm::mat4 toClip{1};
        MeshEncoding encoding = MeshEncoding::Srgb;
        bool transparent = false;  ///< Light gives the target alpha.
    };

    explicit MeshPainter(Device& device) : device_(device) {}

    /// Whether drawing the mesh would upload nothing but its triangles, and build nothing.
    [[nodiscard]] bool readyFor(const Mesh& mesh) const;
    /// Makes it so. It needs the state that resetState sets.
    void prepare(const Mesh& mesh);
    /// It needs the state that a MeshState sets.
    void draw(const Mesh& mesh, const Options& options);

private:
    struct Uploaded {
        std::weak_ptr<const MeshTexture> source;
        std::uint32_t version = 0;
        Texture texture;
    };

    Device& device_;
    const Program* program_ = nullptr;
    std::uint64_t programsVersion_ = 0;
    Handle layout_;
    Handle vertices_;
    Handle indices_;
    std::map<std::uint32_t, Uploaded> textures_;  ///< By id.
};

}  // namespace arclight::gl
