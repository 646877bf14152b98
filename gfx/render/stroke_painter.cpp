#include "gfx/render/stroke_painter.hpp"

#include <algorithm>

#include "gfx/base/bounds.hpp"
#include "gfx/render/copies.hpp"
#include "gfx/tessellate/coverage.hpp"

namespace arclight {
namespace {

/// Sprites are sent off at this many, so millions of segments need no gigabyte buffer.
constexpr std::size_t kSpritesPerUpload = std::size_t{1} << 19U;

/// Returns the index of the first in the stream.
int append(std::span<const glm::uvec4> texels, Texels& stream) {
    std::ranges::copy(texels, stream.extend(texels.size()).begin());
    return static_cast<int>(stream.size() - texels.size());
}

}  // namespace

Rect StrokePainter::paint(const DrawList& list, gl::Target& target, const StrokeOptions& options) {
    std::span<const Stroke> strokes = list.strokes();
    Rect reach;
    if (options.blend == StrokeBlend::Max) reach = paintStrokes(list, strokes, Blend::Max, target, options);
    while (options.blend == StrokeBlend::Isolated && !strokes.empty()) {
        const auto next = std::ranges::find_if(
            strokes, [&](const Stroke& stroke) { return stroke.strike != strokes.front().strike; });
        const Lease alone = targets_.acquire({target.size()});
        reach = reach.unitedWith(paintStrokes(list, {strokes.begin(), next}, Blend::Max, *alone, options));
        copyLight(device_, *alone, target);
        strokes = {next, strokes.end()};
    }
    return reach.unitedWith(paintStrokes(list, list.strokes(), Blend::Add, target, options));
}

Rect StrokePainter::paintStrokes(const DrawList& list, std::span<const Stroke> strokes, Blend blend,
                                 gl::Target& target, const StrokeOptions& options) {
    const glm::vec2 scale = glm::vec2(target.size()) / options.canvas;
    const RibbonOptions ribbon{options.tinting,
                               (options.asSource ? 2.0f : 1.0f) / scale.x,
                               blend,
                               list.pen.gradient,
                               list.pen.kind != StrokeKind::Toon || options.asSource,
                               options.detail};
    const bool asSprites = list.pen.kind == StrokeKind::Sprites && !options.asSource;
    Rect reach;
    ribbons_.clear();
    sprites_.clear();
    for (const Stroke& stroke : strokes) {
        const bool added = options.blend == StrokeBlend::Add || stroke.look.additive;
        if (added != (blend == Blend::Add) || stroke.look.brightness < kInvisibleStroke) continue;
        StrokeLook look = stroke.look;
        if (options.asSource) look.glow = 0;

        const std::span points = list.points(stroke);
        const auto [box, widest] = extentOf(points);
        const float glow = asSprites ? lineSpriteReach(list.pen, widest)
                                     : ribbonReach(look, widest) + 1.5f * ribbon.filterRadius();
        const Rect area = Rect::around((box.low - glow) * scale, (box.high + glow) * scale);
        reach = reach.unitedWith(area);
        if (area.within(target.whole()).empty()) continue;

        device_.stats.segments += stroke.count - 1;
        Ribbons::forEachPart(look, points, [&](const StrokeLook& itsLook, std::span<const StrokePoint> part) {
            asSprites ? lineSprites_.append(list.pen, itsLook, part, sprites_)
                      : ribbons_.append(itsLook, part, ribbon);
            touched_ = touched_.unitedWith(area);
            if (ribbons_.full() || sprites_.size() >= kSpritesPerUpload)
                flush(ribbon, options.canvas, target);
        });
    }
    flush(ribbon, options.canvas, target);
    return reach;
}

void StrokePainter::flush(const RibbonOptions& options, glm::vec2 canvas, gl::Target& target) {
    const Rect area = std::exchange(touched_, {}).within(target.whole());
    if (const std::span nodes = ribbons_.nodes(); !nodes.empty() && !area.empty()) {
        const bool tinted = options.gradient != nullptr;
        Texels& stream = device_.streamFor(nodes.size() + ribbons_.strips().size());
        device_.run({target, options.blend, area},
                    programs::Ribbon{.with = {.gradient = tinted,
                                              .added = options.blend == Blend::Add,
                                              .linear = tinted && options.tinting.mode == ColorMode::Linear},
                                     .stream = device_.stream(),
                                     .first = append(nodes, stream),
                                     .canvas = canvas,
                                     .firstStrip = append(ribbons_.strips(), stream),
                                     .filterRadius = options.filterRadius(),
                                     .gradient = {&device_.textures.textureFor(options.gradient)}},
                    // The gaps at the two ends are not drawn.
                    {gl::Geometry::Primitive::Strip, 2 * (nodes.size() - 2)});
    }
    batcher_.draw(sprites_, target, {.canvas = canvas, .blend = options.blend, .mode = options.tinting.mode},
                  options.tinting.opacity);
    ribbons_.clear();
    sprites_.clear();
}

void StrokePainter::paintToon(const DrawList& list, std::span<const Coating> coatings, glm::vec2 canvas) {
    using Coat = ToonStrokes::Coat;
    const glm::vec2 scale = glm::vec2(coatings.front().target.size()) / canvas;
    Bounds bounds;
    const auto flushPaint = [&] {
        const Rect area =
            Rect::around(bounds.low * scale, bounds.high * scale).within(coatings.front().target.whole());
        if (toonNodes_.size() > 0 && !area.empty()) {
            const programs::Toon toon{
                .stream = device_.stream(),
                .first = append(toonNodes_.items(), device_.streamFor(toonNodes_.size())),
                .canvas = canvas,
                .pixelSize = 1 / scale.x};
            // Each node has two texels, and starts three quads.
            for (const auto& [target, blend] : coatings)
                device_.run({target, blend, area}, toon,
                            {gl::Geometry::Primitive::Quads, toonNodes_.size() / 2 * 3 * 4});
        }
        toonNodes_.clear();
    };
    toonNodes_.clear();
    for (const Coat coat : {Coat::Outline, Coat::Fill, Coat::Core}) {
        for (const Stroke& stroke : list.strokes()) {
            bounds.add(toon_.append(list, stroke, coat, 1 / scale.x, toonNodes_));
            if (toonNodes_.size() >= kSpritesPerUpload) flushPaint();
        }
    }
    flushPaint();
}

void StrokePainter::prepareLineArt(float mostGlow) {
    for (int step = 0; step <= std::lround(mostGlow * LineSprites::kGlowSteps); ++step) {
        for (const bool hollow : {false, true}) {
            const LineSprites::LineArt& art =
                lineSprites_.builtInArt(static_cast<float>(step) / LineSprites::kGlowSteps, hollow);
            device_.textures.textureFor(art.middle.get());
            device_.textures.textureFor(art.cap.get());
        }
    }
}

}  // namespace arclight
