#include <glm/common.hpp>

#include "effects/kit/assets.hpp"
#include "effects/kit/define_effect.hpp"

namespace arclight {
namespace {

struct ImageParams {
    std::string file;
    glm::vec2 position = kDefaultCanvas / 2.0f;
    float scale = 1;
    Blend mode = Blend::Alpha;
};

Params<ImageParams> imageParams() {
    using I = ImageParams;
    return group("Image", file("file", &I::file, FileType::Image, "A PNG, JPEG, BMP, TGA or GIF picture"),
                 point("position", &I::position, "Its centre"),
                 number("scale", &I::scale, "Canvas pixels for each of its own").range(0, 256).slider(0.1, 4),
                 choice("mode", &I::mode, {"opaque", "alpha", "add", "max", "multiply", "subtract", "screen"},
                        "How it combines with the pictures beneath"));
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
    if (!picture.art) return;
    const glm::vec2 size = glm::vec2(picture.art->size()) * p.scale;
    // An odd width would put every texel between two pixels, and blur it. Moving art must glide, though.
    const glm::vec2 centre = picture.still && now.layer.play == 0
                                 ? glm::floor(p.position - size / 2.0f) + size / 2.0f
                                 : p.position;
    out.add(RenderPass::Art, p.mode, {.art = picture.art.get(), .position = centre, .size = size});
}

}  // namespace

Effect imageEffect() {
    return defineEffect(
        {.name = "image", .summary = "Your own screenshot or art"}, imageParams(),
        Module<ImageParams, Placed>{.prepare = prepareImage,
                                    .draw = drawImage,
                                    .needs = [](const ImageParams&, const Placed& picture, DrawNeeds& out) {
                                        out.art.push_back(picture.art);
                                    }});
}

}  // namespace arclight
