#pragma once

#include "gfx/gl/device.hpp"
#include "gfx/tessellate/ribbon.hpp"

namespace arclight::gl {

/// Draws ribbons in one call. Their nodes go up as a texture, so that each vertex can read its neighbours.
class RibbonBatcher {
public:
    explicit RibbonBatcher(Device& device) : device_(device) {}

    /// `canvas` is the extent that fills the target, and `area` the pixels that they may touch.
    void draw(const Ribbons& ribbons, const RibbonOptions& options, glm::vec2 canvas, Target& target,
              const Rect& area);

private:
    const Texture& upload(std::span<const glm::uvec4> texels, std::optional<Texture>& texture);
    void reserveVertices(std::size_t count);

    Device& device_;
    std::optional<Texture> nodes_;
    std::optional<Texture> strips_;
    Handle vertexArray_ = makeVertexArray();
    Handle numbers_ = makeBuffer();  ///< 0, 1, 2 and so on: all that a vertex is.
    std::size_t numberCount_ = 0;
};

}  // namespace arclight::gl
