#pragma once

#include "gfx/frame/frame.hpp"
#include "gfx/gl/batcher.hpp"
#include "gfx/render/target_pool.hpp"
#include "gfx/tessellate/line_sprites.hpp"
#include "gfx/tessellate/ribbon.hpp"
#include "gfx/tessellate/toon.hpp"

namespace arclight {

/// How a StrokePainter draws.
struct StrokeOptions {
    glm::vec2 canvas{1};
    StrokeBlend blend = StrokeBlend::Add;
    Tinting tinting;
    float detail = Frame::kAllDetail;
    /// Draw the strokes as sources for the light field: bare ribbon cores, spread over a few cells.
    bool asSource = false;
};

/// Draws a list's strokes, as ribbons or as sprites.
class StrokePainter {
public:
    StrokePainter(gl::Device& device, gl::Batcher& batcher, TargetPool& targets)
        : device_(device), batcher_(batcher), targets_(targets) {}

    /// Under StrokeBlend::Max, the strokes are also compared with what `target` already holds. Returns the
    /// pixels that the strokes would touch if the target had no edges.
    Rect paint(const DrawList& list, gl::Target& target, const StrokeOptions& options);

    /// A target for paint, and how it is blended there.
    struct Coating {
        gl::Target& target;
        Blend blend = Blend::Alpha;
    };
    /// Draws the paint of toon strokes on each target. `paint()` draws only their halos.
    void paintToon(const DrawList& list, std::span<const Coating> coatings, glm::vec2 canvas);

    /// Uploads the built-in art of sprite strokes, for every glow up to `mostGlow`.
    void prepareLineArt(float mostGlow);

private:
    /// Draws those of `strokes` that take `blend`, which is Add or Max.
    Rect paintStrokes(const DrawList& list, std::span<const Stroke> strokes, Blend blend, gl::Target& target,
                      const StrokeOptions& options);
    void flush(const RibbonOptions& options, glm::vec2 canvas, gl::Target& target);

    gl::Device& device_;
    gl::Batcher& batcher_;
    TargetPool& targets_;
    Ribbons ribbons_;
    Rect touched_;  ///< The pixels that the strokes waiting for `flush` will touch.
    LineSprites lineSprites_;
    ToonStrokes toon_;
    std::vector<Sprite> sprites_;
    Texels toonNodes_;
};

}  // namespace arclight
