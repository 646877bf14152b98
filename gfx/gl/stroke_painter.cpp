#include "gfx/gl/stroke_painter.hpp"

#include <algorithm>

namespace arclight::gl {
namespace {

/// Geometry is sent off at this many vertices, so millions of segments need no gigabyte buffer.
constexpr std::size_t kVerticesPerUpload = std::size_t{1} << 21U;

/// A stroke this dim leaves nothing in a half-float target that an 8-bit picture could show.
constexpr float kInvisible = 1.0f / (1U << 18U);

}  // namespace

void StrokePainter::paint(const DrawList& list, Target& target, Target& scratch,
                          const StrokeOptions& options) {
    std::span<const Stroke> strokes = list.strokes();
    if (options.blend == StrokeBlend::Max) paintStrokes(list, strokes, Blend::Max, target, options);
    while (options.blend == StrokeBlend::Isolated && !strokes.empty()) {
        const auto next = std::ranges::find_if(
            strokes, [&](const Stroke& stroke) { return stroke.strike != strokes.front().strike; });
        scratch.clear();
        paintStrokes(list, {strokes.begin(), next}, Blend::Max, scratch, options);
        screen_.copyLight(scratch, target, {});
        strokes = {next, strokes.end()};
    }
    paintStrokes(list, list.strokes(), Blend::Add, target, options);
}

void StrokePainter::paintStrokes(const DrawList& list, std::span<const Stroke> strokes, Blend blend,
                                 Target& target, const StrokeOptions& options) {
    const float pixelSize = options.canvas.x / static_cast<float>(target.size().x);
    const RibbonOptions ribbon{options.tinting, options.asSource ? 2 * pixelSize : pixelSize, blend};
    const auto flush = [&] {
        mesh_.addSprites(sprites_, blend, options.tinting);
        batcher_.draw(mesh_, target,
                      {.canvas = options.canvas, .blend = blend, .mode = options.tinting.mode});
        mesh_.clear();
        sprites_.clear();
    };

    mesh_.clear();
    sprites_.clear();
    for (const Stroke& stroke : strokes) {
        const bool added = options.blend == StrokeBlend::Add || stroke.look.additive;
        if (added != (blend == Blend::Add) || stroke.look.brightness < kInvisible) continue;
        stats_.segments += stroke.count - 1;
        if (options.asSource) {
            StrokeLook bare = stroke.look;
            bare.glow = 0;
            ribbons_.append(bare, list.points(stroke), ribbon, mesh_);
        } else if (list.pen.kind == StrokeKind::Ribbon) {
            ribbons_.append(stroke.look, list.points(stroke), ribbon, mesh_);
        } else {
            lineSprites_.append(list.pen, stroke.look, list.points(stroke), sprites_);
        }
        if (mesh_.vertices().size() + 4 * sprites_.size() >= kVerticesPerUpload) flush();
    }
    flush();
}

}  // namespace arclight::gl
