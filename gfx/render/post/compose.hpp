#pragma once

#include "gfx/frame/frame.hpp"
#include "gfx/render/post/bloom.hpp"

namespace arclight {

/// The pass that blooms and tone-maps light, and lays it over art.
struct Composition {
    const Frame& frame;
    gl::Light light;
    const gl::Target* art = nullptr;
    View view = View::Picture;
    bool hdr = false;       ///< The result stays linear light.
    bool overGame = false;  ///< It is blended onto a game's frame.
    bool dithers = false;
    bool brightArt = false;  ///< The art holds a game's HDR frame, so it is not clamped.

    /// Runs the passes of the bloom. Hold the result until the last pass has run.
    [[nodiscard]] Bloom bloom(Toolkit& tools) const;
    /// Describes that last pass. The caller adds where it lands, and runs it.
    [[nodiscard]] programs::Compose shading(const Bloom& bloom) const;
};

}  // namespace arclight
