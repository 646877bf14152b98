#pragma once

#include <map>

#include "gfx/gl/game/game_frame.hpp"
#include "gfx/gl/pass_timer.hpp"
#include "gfx/render/surface.hpp"

namespace arclight {

/// Draws one frame's layers, back to front, onto a surface's light and art.
class LayerCompositor {
public:
    LayerCompositor(const Frame& frame, Surface& surface, View view, Toolkit& tools)
        : frame_(frame), surface_(surface), view_(view), tools_(tools) {}

    // solveField and drawLayers return false if the frame lacks births for one of its trails.
    bool solveField();
    /// Sets the backdrop that the layers are drawn over. `copy` is a copy of the game's frame, and is drawn
    /// as art.
    void layOver(Lease copy, const gl::GameFrame& game);
    bool drawLayers();

private:
    using Layers = std::span<const LayerFrame>;

    /// A hash of the frame, so that an unchanged frame need not be drawn again. Nothing if the frame has no
    /// light field, or has lightning, a shader or a sky.
    [[nodiscard]] std::optional<Fingerprint> fingerprint() const;
    gl::Target& light() { return *planes_->light; }
    gl::Target& art();
    gl::Target& mask();
    void drawBackdrop();
    /// Draws the layers, each through its own filters and mask. The caller sees to those of `owner`.
    void drawRange(Layers layers, const LayerFrame* owner = nullptr);
    void drawLayer(const LayerFrame& original);
    /// Returns a copy of the layer, shifted for planes that have a margin.
    const LayerFrame& intoMargin(const LayerFrame& layer);
    [[nodiscard]] float opacityOf(const LayerFrame& layer) const {
        return std::min(layer.opacity / fadedLater_, 1.0f);
    }
    /// The size of the current planes in canvas pixels, margin included.
    [[nodiscard]] glm::vec2 extent() const;
    void lightSky();
    /// Draws a layer and its children on planes of their own, runs the layer's filters, and lays the
    /// result on the rest through its mask.
    void drawApart(Layers family);
    /// The planes of a mask, which are drawn on the first call in a frame. They have no margin.
    const Planes& planesOf(const LayerMask& mask);
    /// Calls `draw` with those planes as the current ones, and with that much opacity left for later.
    template <class Draw>
    void drawOn(Planes& planes, float fadedLater, Draw draw);
    void drawSwaths(const LayerFrame& layer);
    /// Draws the layers on the current planes, and then runs the filters of `owner`, or the frame's if it is
    /// null.
    void drawFiltered(Layers layers, const LayerFrame* owner);
    /// The job for a generator shader, whose picture covers the call's canvas.
    [[nodiscard]] ShaderRunner::Job jobFor(const ShaderCall& call) const;
    void runCommands(const LayerFrame& layer);
    void drawSprites(const LayerFrame& layer, const DrawSprites& draw);
    /// Draws the batcher's quads onto the light, to hide what lies beneath art.
    void hideLight(const gl::DrawOptions& options);
    /// Draws faded sprites under Blend::Opaque. Each sprite's whole rectangle is mixed with what is beneath
    /// by its opacity, whatever the alpha of its art.
    void crossfade(std::span<const Sprite> sprites, float opacity, gl::DrawOptions options);
    void drawStrokes(const LayerFrame& layer);
    void drawToon(const LayerFrame& layer);
    void drawTrail(const LayerFrame& layer, TrailState state, std::size_t index);
    void finished(gl::Stage stage) { tools_.device.finished(stage); }

    const Frame& frame_;
    Surface& surface_;
    View view_;
    Toolkit& tools_;
    Planes* planes_ = &surface_.planes_;  ///< The planes that are being drawn on.
    /// The factor of each layer's opacity that is applied only after the filters have run.
    float fadedLater_ = 1;
    gl::Format trailFormat_ = gl::Format::Rgba16F;
    bool complete_ = true;
    /// While a mask is drawn, its first layer. Layers that are not seen are drawn then too.
    const LayerFrame* masking_ = nullptr;
    std::map<std::pair<std::size_t, float>, Planes> masks_;  ///< By their place and their shared opacity.
    Lease mask_;  ///< The light mask of the layer that is being drawn.
    Lease backdrop_;
    gl::GameFrame game_;
};

}  // namespace arclight
