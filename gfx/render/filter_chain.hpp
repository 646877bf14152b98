#pragma once

#include <span>

#include "gfx/draw/frame.hpp"
#include "gfx/render/surface.hpp"

namespace arclight {

/// Runs users' shaders over what has been drawn. A linear one runs on the light and on the paint, which stay
/// apart. Any other gets both as they would be shown, and all that it gives is paint.
struct FilterChain {
    const Frame& frame;
    ShaderHistory& history;
    Toolkit& tools;
    bool onBlack = false;

    void run(std::span<const ShaderCall> filters, Planes& planes) const;
};

}  // namespace arclight
