#include "gfx/render/post/output.hpp"

namespace arclight {
namespace {

Encoding encodingFor(const OutputSettings& settings) {
    if (settings.hdr) return Encoding::Radiance;
    const bool plain = settings.supersample == 1 && settings.alpha == AlphaMode::Opaque &&
                       !settings.isPixelArt() && settings.edgeFade.width == glm::vec2(0);
    return plain ? Encoding::Display : Encoding::Precise;
}

TextureDataPtr paletteArt(const std::vector<Color>& colors) {
    Image row({colors.size(), 1});
    for (std::size_t i = 0; i < colors.size(); ++i) row.pixels[i] = Rgba8(colors[i] * 255.0f + 0.5f, 255);
    return TextureData::fromImage(std::move(row));
}

}  // namespace

Output::Output(glm::vec2 canvas, OutputSettings settings)
    : canvas_(canvas),
      settings_(std::move(settings)),
      surface_(canvas, settings_.size, encodingFor(settings_), settings_.supersample) {
    surface_.onBlack = settings_.alpha == AlphaMode::Opaque;
    if (encodingFor(settings_) != Encoding::Display)
        finished_.emplace(settings_.size, settings_.hdr ? gl::Format::Rgba16F : gl::Format::Rgba8);
    if (!settings_.palette.empty()) palette_ = paletteArt(settings_.palette);
}

void Output::finish(bool dither, gl::Device& device) {
    if (!finished_) return;
    const EdgeFade& fade = settings_.edgeFade;
    const Rect content = letterbox(canvas_, settings_.size);
    const glm::vec2 scale = glm::vec2(content.size()) / canvas_;
    device.run({*finished_},
               programs::Finish{
                   .with = {.hdr = settings_.hdr,
                            .opaque = settings_.alpha == AlphaMode::Opaque,
                            .palette = palette_ != nullptr,
                            .straight = settings_.alpha == AlphaMode::Straight},
                   .source = {&surface_.picture().texture()},
                   .palette = {&device.textures.textureFor(palette_.get())},
                   .samples = static_cast<float>(settings_.supersample),
                   .dither = dither && !settings_.isPixelArt() ? 1.0f : 0.0f,
                   .cutoff = settings_.alphaCutoff,
                   .leastAlpha = settings_.hardEdges ? 1.0f : 0.0f,
                   .pattern = settings_.patternDither ? 1.0f : 0.0f,
                   // They are rounded inwards, so that the outermost pixels are empty wherever a crop falls.
                   .fadeLow = glm::vec2(content.min) + glm::ceil(fade.low * scale - 0.01f),
                   .fadeHigh = glm::vec2(content.min) + glm::floor(fade.high * scale + 0.01f),
                   .fadeWidth = fade.width * scale});
}

}  // namespace arclight
