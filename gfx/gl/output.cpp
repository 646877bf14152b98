#include "gfx/gl/output.hpp"

#include "gfx/gl/blending.hpp"

namespace arclight::gl {
namespace {

Encoding encodingFor(const Finish& finish) {
    if (finish.hdr) return Encoding::Radiance;
    const bool plain = finish.supersample == 1 && finish.alpha == AlphaMode::Opaque && !finish.isPixelArt();
    return plain ? Encoding::Display : Encoding::Precise;
}

ArtPtr paletteArt(const std::vector<Color>& colors) {
    Image row({colors.size(), 1});
    for (std::size_t i = 0; i < colors.size(); ++i) row.pixels[i] = Rgba8(colors[i] * 255.0f + 0.5f, 255);
    return Art::fromImage(std::move(row));
}

}  // namespace

Output::Output(glm::vec2 canvas, Finish finish)
    : canvas_(canvas),
      finish_(std::move(finish)),
      surface_(canvas, finish_.size, encodingFor(finish_), finish_.supersample) {
    if (encodingFor(finish_) != Encoding::Display)
        finished_.emplace(finish_.size, finish_.hdr ? Format::Rgba16F : Format::Rgba8);
    if (!finish_.palette.empty()) palette_ = paletteArt(finish_.palette);
}

void Output::finish(bool dither, ScreenPass& screen, TextureCache& textures) {
    if (!finished_) return;
    const Program& program =
        screen.use("finish.frag", {finish_.hdr ? "HDR" : "", palette_ ? "PALETTE" : "",
                                   finish_.alpha == AlphaMode::Opaque ? "OPAQUE" : "",
                                   finish_.alpha == AlphaMode::Straight ? "STRAIGHT" : ""});
    if (palette_) program.set("palette", textures.textureFor(palette_.get()), 1);
    program.set("source", surface_.picture().texture(), 0);
    program.set("samples", static_cast<float>(finish_.supersample));
    program.set("dither", dither && !finish_.isPixelArt() ? 1.0f : 0.0f);
    program.set("cutoff", finish_.alphaCutoff);
    program.set("leastAlpha", finish_.hardEdges ? 1.0f : 0.0f);
    program.set("pattern", finish_.patternDither ? 1.0f : 0.0f);
    setBlend(Blend::Opaque);
    screen.run(*finished_, finished_->whole());
}

}  // namespace arclight::gl
