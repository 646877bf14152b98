
#include "effects/kit/assets/assets.hpp"
#include "effects/kit/define_effect.hpp"
#include "effects/kit/placed_picture.hpp"

namespace arclight {
namespace {

struct ImageParams {
    std::string file;
    PlacedPicture placed;
};

Params<ImageParams> imageParams() noexcept {
    using I = ImageParams;
    return group(
        "Image",
        file("file", &I::file, FileType::Image, "A PNG, JPEG, SVG, WebP, TIFF, EXR, BMP, TGA or GIF picture")
            .main(),
        part(&I::placed, placedPictureParams()));
}

struct Placed {
    TextureDataPtr art;
    bool still = true;
};

Placed prepareImage(const Setup<ImageParams>& setup) {
    return {setup.assets.image(setup.at(0).file),
            setup.context.params.settledAt(Rows::All) <= setup.context.layer.origin};
}

void drawImage(const ImageParams& p, Placed& picture, const EvalContext& now, DrawList& out) {
    if (picture.art) p.placed.draw(*picture.art, picture.still, now, out);
}

}  // namespace

Effect imageEffect() {
    return defineEffect(
        {.name = "image", .summary = "Your own screenshot or art"}, imageParams(),
        Module<ImageParams, Placed>{.prepare = prepareImage,
                                    .draw = drawImage,
                                    .needs = [](const ImageParams& p, const Placed& picture, DrawNeeds& out) {
                                        out.lightField |= p.placed.darkness > 0;
                                        out.art.push_back(picture.art);
                                    }});
}

}  // namespace arclight
