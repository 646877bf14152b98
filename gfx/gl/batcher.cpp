#include "gfx/gl/batcher.hpp"

#include <bit>
#include <cmath>

namespace arclight::gl {
namespace {

/// The last mipmap level at which no texel lies in two cells of a flipbook.
int coarsestWholeLevel(glm::ivec2 size, glm::ivec2 grid) {
    const auto along = [](int texels, int cells) {
        if (cells == 1) return std::numeric_limits<int>::digits;
        return texels % cells != 0 ? 0 : std::countr_zero(static_cast<unsigned>(texels / cells));
    };
    return std::min(along(size.x, grid.x), along(size.y, grid.y));
}

/// The pixels that a batch can change. Scenery is often one large picture that is mostly clear, and filling
/// all of its quad would cost more than the rest of the frame.
Rect reachOf(const Batch& batch, const Rect& area, glm::vec2 scale, const DrawOptions& options) {
    if (batch.count > 1 || batch.art == nullptr || options.art != nullptr || batch.grid != glm::ivec2(1) ||
        options.blend == Blend::Opaque || batch.placement.flattens())
        return area;
    const glm::vec2 half = glm::vec2(batch.art->size()) / 2.0f;
    const Transform toCanvas = batch.placement * Transform{{1 / half.x, 0}, {0, 1 / half.y}, {-1, -1}};
    const Transform toArt = toCanvas.inverse();
    const float texelsInPixel = std::max(glm::length(toArt.x) / scale.x, glm::length(toArt.y) / scale.y);
    // A mipmap's texels are up to twice that large, and both making and reading one spread the picture.
    const float blur = 4 * std::max(texelsInPixel, 0.5f);
    const Rect& content = batch.art->content();
    const Bounds bounds = Bounds{content.min, content.max}.grown(blur).through(toCanvas);
    const auto samples = static_cast<float>(options.supersample);
    return Rect::around(bounds.low * scale - samples, bounds.high * scale + samples).within(area);
}

}  // namespace

template <class Shading>
void Batcher::run(const Pass& pass, const Batch& batch, glm::vec2 canvas, Shading shading) {
    shading.with.dot = batch.art == softDotArt().get();
    shading.stream = device_.stream();
    shading.first = static_cast<int>(batch.first);
    shading.canvas = canvas;
    device_.run(pass, shading,
                shading.with.dot ? Geometry{Geometry::Primitive::Triangles, 3 * batch.count}
                                 : Geometry{Geometry::Primitive::Quads, 4 * batch.count});
}

void Batcher::draw(Target& target, const DrawOptions& options) {
    const glm::vec2 scale = glm::vec2(target.size()) / options.canvas;
    const Rect area =
        Rect::around(quads_.bounds().low * scale, quads_.bounds().high * scale).within(target.whole());
    if (area.empty()) return;

    for (const Batch& batch : quads_.batches()) {
        const Batch sharp = sharpened(batch, scale.x);
        const Rect reach = quads_.hasFigures() ? area : reachOf(sharp, area, scale, options);
        if (!reach.empty()) drawBatch({target, options.blend, reach}, sharp, scale.x, options);
        device_.stats.sprites += batch.count;
    }
    if (options.blend != Blend::Subtract) return;
    // Float targets go negative. Drawing the same triangles in black, under max, stops them at zero.
    for (const Batch& batch : quads_.batches())
        run({target, Blend::Max, area}, batch, options.canvas, programs::Black{});
}

Batch Batcher::sharpened(Batch batch, float scale) {
    if (batch.art == nullptr || !batch.art->scalable() || batch.largestTexel >= Bounds::kFar) return batch;
    // A crowd of sizes would ask for a new one on every frame.
    const float wanted = scale * batch.largestTexel;
    const bool crowd = batch.smallestTexel < batch.largestTexel;
    const TextureData* art =
        device_.textures.redrawn(*batch.art, crowd ? std::exp2(std::ceil(std::log2(wanted))) : wanted);
    const float finer = static_cast<float>(art->size().x) / static_cast<float>(batch.art->size().x);
    batch.art = art;
    batch.largestTexel /= finer;
    batch.smallestTexel /= finer;
    return batch;
}

void Batcher::drawBatch(const Pass& pass, const Batch& batch, float scale, const DrawOptions& options) {
    const bool linear = options.mode == ColorMode::Linear;
    if (batch.art == softDotArt().get())
        return run(pass, batch, options.canvas, programs::Dot{.with = {.linear = linear}});

    const Texture& art = options.art != nullptr ? *options.art : device_.textures.textureFor(batch.art);
    if (quads_.hasFigures())
        return run(pass, batch, options.canvas,
                   programs::Figure{.with = {.figure = true, .linear = linear}, .art = {&art}});

    const auto samples = static_cast<float>(options.supersample);
    const bool flipbook = batch.grid != glm::ivec2(1);
    const bool snapped =
        !flipbook && samples > 1 && options.art == nullptr && batch.soleLevel(scale / samples) == 0;
    const std::optional<int> level = batch.soleLevel(scale);
    run(pass, batch, options.canvas,
        programs::Sprite{.with = {.flipbook = flipbook,
                                  .linear = linear,
                                  .snapped = snapped,
                                  .level = level && !snapped,
                                  .lit = options.illumination != nullptr},
                         .grid = batch.grid,
                         .art = {&art},
                         .illumination = {options.illumination},
                         .mask = art.isMask() ? 1.0f : 0.0f,
                         .level = static_cast<float>(level.value_or(0)),
                         .samples = samples,
                         .coarsestLevel = static_cast<float>(coarsestWholeLevel(art.size(), batch.grid))});
}

}  // namespace arclight::gl
