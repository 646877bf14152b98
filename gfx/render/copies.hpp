#pragma once

#include "gfx/gl/device.hpp"

// Passes that carry what one target holds over to another, at the same scale. They skip what is blank.
namespace arclight {

struct LightCopy {
    float gain = 1;
    float flushBelow = 0;  ///< Dimmer pixels become black.
    glm::vec2 offset{0};   ///< Where the target's corner lies in the source, in pixels.
};

/// Adds light. Infinity and NaN go no further.
void copyLight(gl::Device& device, const gl::Target& source, gl::Target& target,
               const LightCopy& options = {});

/// Blends premultiplied paint, with its alpha.
void copyPaint(gl::Device& device, const gl::Target& source, gl::Target& target, Blend blend, float opacity);

/// Replaces a target with `source`, about their common centre. The source is cropped if it is the larger, and
/// has its edges repeated if it is the smaller.
void copyCentred(gl::Device& device, const gl::Target& source, gl::Target& target);

}  // namespace arclight
