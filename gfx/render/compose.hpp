#pragma once

#include "gfx/draw/frame.hpp"
#include "gfx/render/bloom.hpp"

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

    /// Hold it until the pass has run.
    [[nodiscard]] Bloom bloom(Toolkit& tools) const;
    /// Readies the pass. The caller says where it lands, and runs it.
    const gl::Program& use(const Bloom& bloom, gl::ScreenPass& screen) const;
};

/// Gives the bloom's target back as it was.
void release(const Bloom& bloom);

}  // namespace arclight
