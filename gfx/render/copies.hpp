#pragma once

#include "gfx/frame/frame.hpp"
#include "gfx/gl/device.hpp"

// Passes that copy one target to another at the same scale. They skip work where the source is blank.
namespace arclight {

struct LightCopy {
    float gain = 1;
    float flushBelow = 0;  ///< Dimmer pixels become black.
    glm::vec2 offset{0};   ///< Where the target's corner lies in the source, in pixels.
};

/// Adds the source's light to the target. Infinity is clamped and NaN is dropped.
void copyLight(gl::Device& device, const gl::Target& source, gl::Target& target,
               const LightCopy& options = {});

/// Blends premultiplied paint, with its alpha.
void copyPaint(gl::Device& device, const gl::Target& source, gl::Target& target, Blend blend, float opacity);

struct MaskedCopy {
    const LayerMask& mask;
    const gl::Target& light;  ///< The mask's picture. Its centre lies on the source's.
    const gl::Target& art;
    const Post& post;
    float opacity = 1;
};

/// Like `copyLight` if the blend is Blend::Add, and like `copyPaint` otherwise, but through a mask.
void copyMasked(gl::Device& device, const gl::Target& source, gl::Target& target, Blend blend,
                const MaskedCopy& options);

/// Overwrites `target` with `source`, with their centres aligned. A larger source is cropped, and a smaller
/// one has its edge pixels repeated.
void copyCentred(gl::Device& device, const gl::Target& source, gl::Target& target);

}  // namespace arclight
