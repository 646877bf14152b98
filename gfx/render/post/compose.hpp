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

    /// Runs the bloom's passes. Keep the result alive until the compose pass has run.
    [[nodiscard]] Bloom bloom(Toolkit& tools) const;
    /// Returns the compose pass's program and uniforms. The caller sets where it lands, and runs it.
    [[nodiscard]] programs::Compose shading(const Bloom& bloom) const;
};

}  // namespace arclight
