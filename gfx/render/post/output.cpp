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

void Output::finish(bool dither, Toolkit& tools) {
    if (!finished_) return;
    const EdgeFade& fade = settings_.edgeFade;
    const Rect content = letterbox(canvas_, settings_.size);
    const glm::vec2 scale = glm::vec2(content.size()) / canvas_;
    // It is rounded inwards, so that the outermost pixels are empty wherever a crop falls.
    const Rect frame{content.min + glm::ivec2(glm::ceil(fade.low * scale - 0.01f)),
                     content.min + glm::ivec2(glm::floor(fade.high * scale + 0.01f))};
    // Cleaning needs to know what each sample is, so the samples are finished one by one, and reduced later.
    const bool cleans = settings_.cleansPixels;
    const Lease samples =
        cleans ? tools.targets.acquireDirty({surface_.picture().size(), gl::Format::Rgba8}) : nullptr;
    const int block = cleans ? settings_.supersample : 1;
    tools.device.run({cleans ? *samples : *finished_},
                     programs::Finish{.with = {.round = fade.shape == EdgeShape::Round,
                                               .hdr = settings_.hdr,
                                               .opaque = settings_.alpha == AlphaMode::Opaque && !cleans,
                                               .palette = palette_ != nullptr,
                                               .straight = settings_.alpha == AlphaMode::Straight},
                                      .source = {&surface_.picture().texture()},
                                      .palette = {&tools.device.textures.textureFor(palette_.get())},
                                      .samples = static_cast<float>(cleans ? 1 : settings_.supersample),
                                      .block = static_cast<float>(block),
                                      .dither = dither && !settings_.isPixelArt() ? 1.0f : 0.0f,
                                      .cutoff = settings_.alphaCutoff,
                                      .leastAlpha = settings_.hardEdges ? 1.0f : 0.0f,
                                      .pattern = settings_.patternDither ? 1.0f : 0.0f,
                                      .fadeLow = frame.min,
                                      .fadeHigh = frame.max,
                                      .fadeWidth = fade.width * scale});
    if (cleans) reduceToPixelArt(*samples, frame, *finished_, tools);
}

void Output::reduceToPixelArt(const gl::Target& samples, const Rect& frame, gl::Target& result,
                              Toolkit& tools) const {
    const Lease spare = tools.targets.acquireDirty({settings_.size, gl::Format::Rgba8});
    const std::optional<Color>& outline = settings_.pixelOutline;
    programs::PixelArt pass{
        .samples = settings_.supersample,
        .fewColors = palette_ != nullptr ? 1 : 0,
        .smoothed = settings_.patternDither ? 0 : 1,
        .tiles = settings_.tiles ? 1 : 0,
        .frameLow = frame.min,
        .frameHigh = frame.max,
        .ink = outline ? glm::vec4(glm::round(*outline * 255.0f) / 255.0f, 1) : glm::vec4(0),
        .leastAlpha = settings_.alpha == AlphaMode::Opaque ? 1.0f : 0.0f};
    // The passes take turns on two targets. Tidying runs three times, as a speck may settle on another speck.
    constexpr int kLast = 5;
    const gl::Target* source = &samples;
    for (int stage = 0; stage <= kLast; ++stage) {
        gl::Target& target = stage % 2 == 0 ? *spare : result;
        pass.with = {.vote = stage == 0,
                     .shape = stage == 1,
                     .tidy = stage > 1 && stage < kLast,
                     .outline = stage == kLast};
        pass.source = {&std::exchange(source, &target)->texture()};
        tools.device.run({target}, pass);
    }
}

}  // namespace arclight
