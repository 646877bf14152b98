#pragma once

#include "gfx/gl/host_frame.hpp"
#include "gfx/gl/host_textures.hpp"
#include "gfx/gl/output.hpp"
#include "gfx/gl/pass_timer.hpp"

namespace arclight::gl {

/// Composites frames. One renderer serves any number of surfaces, which share its shaders and textures.
class Renderer {
public:
    Renderer() = default;
    Renderer(const Renderer&) = delete;
    Renderer& operator=(const Renderer&) = delete;

    /// Draws the layers in order, then blooms and tone-maps their light into the surface's picture.
    void render(const Frame& frame, Surface& surface, View view = View::Picture, PassTimer* timer = nullptr);
    void render(const Frame& frame, Output& output, View view = View::Picture, PassTimer* timer = nullptr);

    /// The same over a game's frame, by way of a surface as large as its viewport.
    void renderOver(const Frame& frame, Surface& surface, const HostFrame& host);

    /// Draws the light field alone, as the frame's first radiance layer takes it. Throws InputError if there
    /// is none.
    void renderField(const Frame& frame, Surface& surface, bool topRowFirst, Target& field);

    /// See HostTextures.
    TextureDataPtr adopt(const HostTexture& texture) { return hostTextures_.adopt(texture); }

    /// Throws with the driver's log, and keeps the old shaders, if any does not build.
    void reloadShaders(const ShaderFiles& files);

    /// Of the last frame.
    [[nodiscard]] const Stats& stats() const { return stats_; }

private:
    void solveField(const Frame& frame, Surface& surface);
    void drawField(const Frame& frame, const LayerFrame& layer, RenderPass renderPass, Surface& surface,
                   View view);
    void drawSprites(const Frame& frame, const LayerFrame& layer, Surface& surface, View view);
    /// Opaque sprites that are faded replace that part of what is beneath them, whatever their own alpha.
    void crossfade(std::span<const Sprite> sprites, const Tinting& tinting, Target& target,
                   DrawOptions options);
    void drawStrokes(const Frame& frame, const LayerFrame& layer, Surface& surface);
    void drawTrail(const Frame& frame, std::size_t layerIndex, Surface& surface);
    void begin(PassTimer* timer);
    void compose(const Frame& frame, Surface& surface, View view);
    void end();
    void drawLayers(const Frame& frame, Surface& surface, View view);

    /// Blooms the light, and readies the last pass for a game's frame or else the surface's picture.
    const Program& useCompose(const Frame& frame, Surface& surface, View view, const HostFrame* host);

    void finished(Pass pass);

    PassTimer* timer_ = nullptr;  ///< Of the frame being drawn.
    Stats stats_;
    Batcher batcher_{stats_};
    ScreenPass screen_{stats_};
    StrokePainter painter_{batcher_, screen_, stats_};
    HostTextures hostTextures_{screen_, batcher_.textures()};
    HostFrameCopier hostCopier_;
    Mesh mesh_;
};

}  // namespace arclight::gl
