#include "effects/kit/placed_picture.hpp"

namespace arclight {

std::vector<std::string> pictureModes() {
    return {"opaque", "alpha", "add", "max", "multiply", "subtract", "screen"};
}

Params<PlacedPicture> placedPictureParams() noexcept {
    using P = PlacedPicture;
    return params(
        point("position", &P::position, "Where its centre is").main(),
        number("scale", &P::scale, "Canvas pixels for each of its own").main().range(0, 256).slider(0.1, 4),
        choice("mode", &P::mode, pictureModes(), "How it combines with the pictures beneath").main(),
        number("darkness", &P::darkness, "Dims it, and above 0 lets the light field light it").range(0, 1));
}

Sprite PlacedPicture::spriteOf(const TextureData& art, const PictureCut& cut, bool still,
                               const EvalContext& now) const {
    const glm::vec2 size = cut.whole * scale;
    // An odd width would put every texel between two pixels, and blur it. Moving art must glide, though.
    const glm::vec2 centre =
        still && now.layer.play == 0 ? glm::floor(position - size / 2.0f) + size / 2.0f : position;
    return {.art = &art,
            .position = centre + cut.centre * scale,
            .size = glm::vec2(art.size()) / glm::vec2(cut.cell.columns, cut.cell.rows) * scale,
            .cell = cut.cell};
}

void PlacedPicture::draw(const Sprite& sprite, DrawList& out) const {
    if (darkness > 0) {
        out.lighting.emplace();
        out.add(DrawOn::Illumination, Blend::Opaque,
                {.position = sprite.position, .size = sprite.size, .brightness = 1 - darkness});
        out.add(AddFieldLight{});
    }
    out.add(darkness > 0 ? DrawOn::LitArt : DrawOn::Art, mode, sprite);
}

}  // namespace arclight
