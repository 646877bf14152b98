#pragma once

#include "gfx/gl/host_frame.hpp"
#include "gfx/gl/pass_timer.hpp"
#include "gfx/render/surface.hpp"

namespace arclight {

/// Draws one frame's layers, back to front, onto a surface's light and art.
class LayerCompositor {
public:
    /// `timer` may be null. `mesh` is scratch.
    LayerCompositor(const Frame& frame, Surface& surface, View view, Toolkit& tools, Mesh& mesh,
                    gl::PassTimer* timer)
        : frame_(frame), surface_(surface), view_(view), tools_(tools), mesh_(mesh), timer_(timer) {}

    void solveField();
    /// Makes a copy of a game's frame the art that the layers are drawn over.
    void layOver(Lease copy, const gl::HostFrame& host);
    void drawLayers();

private:
    /// Nothing if the frame has lightning or a shader, which is never the same twice.
    [[nodiscard]] std::optional<Fingerprint> fingerprint() const;
    gl::Target& light() { return *planes_->light; }
    gl::Target& art();
    void drawBackdrop();
    /// Those from `first` up to `end`.
    void drawRange(std::size_t first, std::size_t end);
    void drawLayer(std::size_t index);
    void lightSky();
    /// Draws a layer and its children apart, and lays them down once its filters have run.
    void drawFiltered(std::size_t index);
    /// A picture of a generator's own canvas.
    Lease generate(const ShaderCall& call);
    void drawSprites(const LayerFrame& layer);
    void drawArt(const LayerFrame& layer, const SpritePass& pass, gl::DrawOptions options);
    /// Opaque sprites that are faded replace that part of what is beneath them, whatever their own alpha.
    void crossfade(std::span<const Sprite> sprites, float opacity, gl::DrawOptions options);
    void drawStrokes(const LayerFrame& layer);
    void drawToon(const LayerFrame& layer);
    void drawTrail(std::size_t index);
    void finished(gl::Pass pass);

    const Frame& frame_;
    Surface& surface_;
    View view_;
    Toolkit& tools_;
    Mesh& mesh_;
    gl::PassTimer* timer_;
    Planes* planes_ = &surface_.planes_;  ///< That are being drawn on.
    gl::Format trailFormat_ = gl::Format::Rgba16F;
    Lease backdrop_;
    gl::HostFrame host_;
};

}  // namespace arclight
