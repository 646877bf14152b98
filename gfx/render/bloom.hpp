#pragma once

#include "gfx/render/toolkit.hpp"

namespace arclight {

/// The wide glare around bright light, at a fraction of the resolution.
struct Bloom {
    Lease blurred;
    glm::vec2 uvPerPixel{0};
    float gain = 0;  ///< With this, it holds as much light as its source.
};

/// Sums blurs, each twice as wide as the last. `reach` is in pixels of `light`; sizing by it gives the same
/// look at any resolution.
Bloom bloomOf(const gl::Light& light, float reach, Toolkit& tools, bool tiles = false);

}  // namespace arclight
