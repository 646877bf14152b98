#pragma once

#include "gfx/gl/game/game_frame.hpp"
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

    // The two steps return false if the frame lacks births for one of its trails.
    bool solveField();
    /// Makes a copy of a game's frame the art that the layers are drawn over.
    void layOver(Lease copy, const gl::GameFrame& game);
    bool drawLayers();

private:
    using Layers = std::span<const LayerFrame>;

    /// Nothing if the frame has lightning or a shader, which is never the same twice.
    [[nodiscard]] std::optional<Fingerprint> fingerprint() const;
    gl::Target& light() { return *planes_->light; }
    gl::Target& art();
    gl::Target& mask();
    void drawBackdrop();
    /// Draws the layers, each through its filters, but for `owner`, whose filters the caller runs.
    void drawRange(Layers layers, const LayerFrame* owner = nullptr);
    void drawLayer(const LayerFrame& original);
    /// The layer as it is drawn on planes that have a margin.
    const LayerFrame& intoMargin(const LayerFrame& layer);
    [[nodiscard]] float opacityOf(const LayerFrame& layer) const {
        return std::min(layer.opacity / fadedLater_, 1.0f);
    }
    /// The extent of the canvas that the planes in use show, margin included.
    [[nodiscard]] glm::vec2 extent() const;
    void lightSky();
    /// Draws a layer and its children apart, and lays them down once its filters have run.
    void drawApart(Layers family);
    /// Draws the layers on the planes in use, and runs the filters on those.
    void drawFiltered(Layers layers, const LayerFrame* owner);
    /// A picture of a generator's own canvas.
    Lease generate(const ShaderCall& call);
    void runCommands(const LayerFrame& layer);
    void drawSprites(const LayerFrame& layer, const DrawSprites& draw);
    void drawArt(const LayerFrame& layer, const DrawSprites& draw, gl::DrawOptions options);
    /// Opaque sprites that are faded replace that part of what is beneath them, whatever their own alpha.
    void crossfade(std::span<const Sprite> sprites, float opacity, gl::DrawOptions options);
    void drawStrokes(const LayerFrame& layer);
    void drawToon(const LayerFrame& layer);
    void drawTrail(const LayerFrame& layer, TrailState state, std::size_t index);
    void finished(gl::Stage stage);

    const Frame& frame_;
    Surface& surface_;
    View view_;
    Toolkit& tools_;
    Mesh& mesh_;
    gl::PassTimer* timer_;
    Planes* planes_ = &surface_.planes_;  ///< That are being drawn on.
    float fadedLater_ = 1;  ///< The part of each layer's opacity that waits until its filters have run.
    gl::Format trailFormat_ = gl::Format::Rgba16F;
    bool complete_ = true;
    Lease mask_;  ///< The light mask of the layer that is being drawn.
    Lease backdrop_;
    gl::GameFrame game_;
};

}  // namespace arclight
