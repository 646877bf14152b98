#include "effects/kit/define_effect.hpp"
#include "effects/modules/image/silhouettes.hpp"

namespace arclight {
namespace {

struct ImageParams {
    std::string file;
    PlacedPicture placed;
    std::string animation;
    int columns = 1;
    int rows = 1;
    int frames = 0;
    double frameRate = 0;
};

Params<ImageParams> imageParams() noexcept {
    using I = ImageParams;
    return params(
        group("Image",
              file("file", &I::file, FileType::Sheet,
                   "A PNG, JPEG, SVG, WebP, TIFF, EXR, BMP, TGA or GIF picture, or a sprite sheet's JSON")
                  .main(),
              part(&I::placed, placedPictureParams())),
        group(
            "Sprite sheet",
            integer("columns", &I::columns, "Columns of frames, if the picture is a grid")
                .main()
                .range(1, 255)
                .slider(1, 16)
                .fixed(),
            integer("rows", &I::rows, "Rows of frames, if the picture is a grid")
                .main()
                .range(1, 255)
                .slider(1, 16)
                .fixed(),
            integer("frames", &I::frames, "How many of a grid's cells are played; 0 is all")
                .range(0, 255 * 255)
                .slider(0, 64)
                .fixed(),
            text("animation", &I::animation,
                 "Which of a JSON sheet's animations or tags is played; with none, all its frames are"),
            number("frame_rate", &I::frameRate, "Frames a second; 0 is a JSON sheet's own timing, or else 12")
                .unit("/s")
                .range(0, 1000)
                .slider(0, 60)
                .fixed()));
}

struct Placed {
    std::shared_ptr<const Flipbook> book;            ///< Null if there is no file.
    std::shared_ptr<const Silhouettes> silhouettes;  ///< Null unless another layer follows this one.
    float usualScale = 1;
    bool still = true;
};

Placed prepareImage(const Setup<ImageParams>& setup) {
    constexpr double kUsualRate = 12;
    // A transform may enlarge a drawing too, so it is never traced smaller than this.
    constexpr float kLeastTraced = 512;
    const ImageParams& p = setup.at(0);
    if (p.file.empty()) return {};
    const auto book = std::make_shared<Flipbook>(
        isSheetName(p.file) ? Flipbook::ofSheet(p.file, p.animation, setup.assets)
                            : Flipbook::ofGrid(setup.assets.image(p.file), {p.columns, p.rows}, p.frames));
    if (p.frameRate > 0 || book->seconds == 0) book->setRate(p.frameRate > 0 ? p.frameRate : kUsualRate);
    const glm::ivec2 size = book->art->size();
    if (!isSheetName(p.file) && (size.x % p.columns != 0 || size.y % p.rows != 0))
        setup.warnings.emplace_back(
            "its picture does not divide evenly into those columns and rows, so its frames may drift");

    Placed placed{.book = book,
                  .usualScale = setup.timeline.greatest(setup.context).placed.scale,
                  .still = setup.context.params.settledAt(Rows::All) <= setup.context.layer.origin};
    if (setup.followed) {
        placed.silhouettes = std::make_shared<Silhouettes>(
            *book, std::max(placed.usualScale, kLeastTraced / static_cast<float>(std::max(size.x, size.y))));
    }
    return placed;
}

Sprite spriteOf(const ImageParams& p, const Placed& picture, std::size_t frame, const EvalContext& now) {
    return p.placed.spriteOf(*picture.book->art, picture.book->frames[frame].cut, picture.still, now);
}

void drawImage(const ImageParams& p, Placed& picture, const EvalContext& now, DrawList& out) {
    if (picture.book)
        p.placed.draw(spriteOf(p, picture, picture.book->frameAt(now.time.tick, now.layer), now), out);
}

void imageEdges(const ImageParams& p, Placed& picture, const EvalContext& now, Edges& out) {
    if (!picture.silhouettes) return;
    const std::size_t frame = picture.book->frameAt(now.time.tick, now.layer);
    const Sprite& sprite = out.lines.occluders.emplace_back(spriteOf(p, picture, frame, now));
    for (std::size_t i = 0; const Contour& outline : picture.silhouettes->outlines[frame]) {
        std::ranges::transform(
            outline, out.lines.addStroke({}, outline.size()).begin(),
            [&](glm::vec2 point) { return StrokePoint{sprite.position + point * p.placed.scale}; });
        out.measures.push_back({picture.silhouettes->usualLengths[i++] * picture.usualScale,
                                p.placed.scale / std::max(picture.usualScale, 1e-6f)});
    }
}

}  // namespace

Effect imageEffect() {
    return defineEffect({.name = "image",
                         .summary = "Your own screenshot, art or sprite sheet",
                         .kind = kinds::Plain{.hasEdges = true}},
                        imageParams(),
                        Module<ImageParams, Placed>{
                            .prepare = prepareImage,
                            .draw = drawImage,
                            .needs =
                                [](const ImageParams& p, const Placed& picture, DrawNeeds& out) {
                                    out.lightField |= p.placed.darkness > 0;
                                    if (!picture.book) return;
                                    out.flipbooks |= picture.book->frames.size() > 1 || isSheetName(p.file);
                                    out.art.push_back(picture.book->art);
                                },
                            .edges = imageEdges});
}

}  // namespace arclight
