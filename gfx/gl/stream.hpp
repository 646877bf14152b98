#pragma once

#include "gfx/gl/pass.hpp"
#include "gfx/gl/stats.hpp"
#include "gfx/tessellate/texels.hpp"

namespace arclight::gl {

/// All the geometry of a frame, in one texture that vertex shaders read with shaders/geometry/stream.glsl.
class Stream {
public:
    /// The size of the largest texture that every driver can make.
    static constexpr int kSide = 2048;
    static constexpr std::size_t kMostTexels = std::size_t{kSide} * kSide;

    Texels texels;

    [[nodiscard]] Input input() const { return {&texture_}; }
    void upload(Stats& stats);
    /// Binds a vertex array that has at least that many vertices.
    void bindVertices(std::size_t count);

private:
    Texture texture_{{kSide, 16}, Format::Rgba32Ui};
    Handle vertexArray_ = makeVertexArray();
    Handle numbers_ =
        makeBuffer();  ///< 0, 1, 2 and so on. Some drivers restart gl_VertexID within a long draw.
    Handle indices_ = makeBuffer();  ///< Two triangles for each four vertices.
    std::size_t vertexCount_ = 0;
};

}  // namespace arclight::gl
