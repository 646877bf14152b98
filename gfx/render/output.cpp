#include "gfx/render/output.hpp"

#include "gfx/gl/blending.hpp"

namespace arclight {
namespace {

Encoding encodingFor(const OutputSettings& outputSettings) {
    if (outputSettings.hdr) return Encoding::Radiance;
    const bool plain = outputSettings.supersample == 1 && outputSettings.alpha == AlphaMode::Opaque &&
                       !outputSettings.isPixelArt() && outputSettings.edgeFade.width == glm::vec2(0);
    return plain ? Encoding::Display : Encoding::Precise;
}

TextureDataPtr paletteArt(const std::vector<Color>& colors) {
    Image row({colors.size(), 1});
    for (std::size_t i = 0; i < colors.size(); ++i) row.pixels[i] = Rgba8(colors[i] * 255.0f + 0.5f, 255);
    return TextureData::fromImage(std::move(row));
}

}  // namespace

Output::Output(glm::vec2 canvas, OutputSettings outputSettings)
    : canvas_(canvas),
      outputSettings_(std::move(outputSettings)),
      surface_(canvas, outputSettings_.size, encodingFor(outputSettings_), outputSettings_.supersample) {
    surface_.onBlack = outputSettings_.alpha == AlphaMode::Opaque;
    if (encodingFor(outputSettings_) != Encoding::Display)
        finished_.emplace(outputSettings_.size,
                          outputSettings_.hdr ? gl::Format::Rgba16F : gl::Format::Rgba8);
    if (!outputSettings_.palette.empty()) palette_ = paletteArt(outputSettings_.palette);
}

void Output::finish(bool dither, gl::ScreenPass& screen, gl::TextureCache& textures) {
    if (!finished_) return;
    const gl::Program& program =
        screen.use("finish.frag", {outputSettings_.hdr ? "HDR" : "", palette_ ? "PALETTE" : "",
                                   outputSettings_.alpha == AlphaMode::Opaque ? "OPAQUE" : "",
                                   outputSettings_.alpha == AlphaMode::Straight ? "STRAIGHT" : ""});
    if (palette_) program.set("palette", textures.textureFor(palette_.get()), 1);
    program.set("source", surface_.picture().texture(), 0);
    program.set("samples", static_cast<float>(outputSettings_.supersample));
    program.set("dither", dither && !outputSettings_.isPixelArt() ? 1.0f : 0.0f);
    program.set("cutoff", outputSettings_.alphaCutoff);
    program.set("leastAlpha", outputSettings_.hardEdges ? 1.0f : 0.0f);
    program.set("pattern", outputSettings_.patternDither ? 1.0f : 0.0f);

    const EdgeFade& fade = outputSettings_.edgeFade;
    const Rect content = letterbox(canvas_, outputSettings_.size);
    const glm::vec2 scale = glm::vec2(content.size()) / canvas_;
    // Rounded inwards, so that the outermost pixels are empty wherever a crop falls.
    program.set("fadeLow", glm::vec2(content.min) + glm::ceil(fade.low * scale - 0.01f));
    program.set("fadeHigh", glm::vec2(content.min) + glm::floor(fade.high * scale + 0.01f));
    program.set("fadeWidth", fade.width * scale);
    gl::setBlend(Blend::Opaque);
    screen.run(*finished_, finished_->whole());
}

}  // namespace arclight
