#include "gfx/render/copies.hpp"

namespace arclight {

void copyLight(gl::Device& device, const gl::Target& source, gl::Target& target, const LightCopy& options) {
    const auto& [gain, flushBelow, offset] = options;
    const Rect area =
        Rect::around(glm::vec2(source.drawn().min) - offset, glm::vec2(source.drawn().max) - offset)
            .within(target.whole());
    if (source.blank() || area.empty()) return;
    device.run({target, target.blank() ? Blend::Opaque : Blend::Add, area},
               programs::CopyLight{.with = {.shifted = offset != glm::vec2(0)},
                                   .source = {&source.texture()},
                                   .offset = offset,
                                   .gain = gain,
                                   .flushBelow = flushBelow});
}

void copyPaint(gl::Device& device, const gl::Target& source, gl::Target& target, Blend blend, float opacity) {
    if (source.blank()) return;
    device.run({target, blend, source.drawn()},
               programs::CopyPaint{.source = {&source.texture()}, .opacity = opacity});
}

void copyMasked(gl::Device& device, const gl::Target& source, gl::Target& target, Blend blend,
                const MaskedCopy& options) {
    if (source.blank()) return;
    device.run({target, blend, source.drawn()},
               programs::CopyMasked{.source = {&source.texture()},
                                    .maskLight = {&options.light.texture()},
                                    .maskArt = {&options.art.texture()},
                                    .offset = glm::vec2(options.light.size() - source.size()) / 2.0f,
                                    .exposure = options.post.exposure,
                                    .linear = options.post.color == ColorMode::Linear,
                                    .luma = options.mask.mode == MaskMode::Luma,
                                    .invert = options.mask.invert,
                                    .isLight = blend == Blend::Add,
                                    .opacity = options.opacity});
}

void copyCentred(gl::Device& device, const gl::Target& source, gl::Target& target) {
    if (source.blank()) return device.clear(target);
    device.run({target}, programs::CopyExtended{.source = {&source.texture()},
                                                .offset = glm::vec2(source.size() - target.size()) / 2.0f});
}

}  // namespace arclight
