#pragma once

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
    void drawLayers();

private:
    /// Nothing if the frame has lightning, which is never the same twice.
    [[nodiscard]] std::optional<Fingerprint> fingerprint() const;
    gl::Target& art();
    void drawSprites(const LayerFrame& layer);
    void drawArt(const LayerFrame& layer, const SpritePass& pass, gl::DrawOptions options);
    /// Opaque sprites that are faded replace that part of what is beneath them, whatever their own alpha.
    void crossfade(std::span<const Sprite> sprites, float opacity, gl::DrawOptions options);
    void drawStrokes(const LayerFrame& layer);
    void drawToon(const LayerFrame& layer);
    void drawTrail(std::size_t index, gl::Format format);
    void finished(gl::Pass pass);

    const Frame& frame_;
    Surface& surface_;
    View view_;
    Toolkit& tools_;
    Mesh& mesh_;
    gl::PassTimer* timer_;
};

}  // namespace arclight
