#pragma once

#include "gfx/draw/ribbon.hpp"
#include "gfx/gl/batcher.hpp"
#include "gfx/gl/program.hpp"
#include "gfx/gl/stats.hpp"
#include "gfx/gl/target.hpp"

namespace arclight::gl {

/// Draws ribbons in one call. Their centre lines go up in textures, where a vertex can read its neighbours.
class RibbonBatcher {
public:
    /// It shares the sprite batcher's shaders and textures.
    RibbonBatcher(Batcher& sprites, Stats& stats)
        : programs_(sprites.programs()), textures_(sprites.textures()), stats_(stats) {}

    /// `canvas` is the extent that fills the target, and `area` the pixels that they may touch.
    void draw(const Ribbons& ribbons, const RibbonOptions& options, glm::vec2 canvas, Target& target,
              const Rect& area);

private:
    const Texture& upload(std::span<const glm::uvec4> texels, std::optional<Texture>& texture);
    void bindVertices(std::size_t count);

    ProgramCache& programs_;
    TextureCache& textures_;
    Stats& stats_;
    std::optional<Texture> nodes_;
    std::optional<Texture> strips_;
    Handle vertexArray_ = makeVertexArray();
    Handle numbers_ = makeBuffer();  ///< 0, 1, 2 and so on: all that a vertex is.
    std::size_t numberCount_ = 0;
};

}  // namespace arclight::gl
