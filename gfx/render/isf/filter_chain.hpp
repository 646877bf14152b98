#pragma once

#include <span>

#include "gfx/frame/frame.hpp"
#include "gfx/render/surface.hpp"

namespace arclight {

/// Runs users' shaders over what has been drawn. A linear one runs on the light and on the paint, which stay
/// apart. Any other gets both as they would be shown, and all that it gives is paint.
struct FilterChain {
    const Frame& frame;
    glm::ivec2 size;  ///< Of the picture. Planes that are larger have a margin all round it.
    ShaderHistory& history;
    Toolkit& tools;
    bool onBlack = false;

    /// The first of the filters, up to one that does not say how far it reads. Only those can be given a
    /// margin.
    static std::span<const ShaderCall> reaching(std::span<const ShaderCall> filters);
    /// How far past the picture's edges those read together, in pixels.
    [[nodiscard]] glm::ivec2 marginFor(std::span<const ShaderCall> filters) const;

    void run(std::span<const ShaderCall> filters, Planes& planes) const;
};

}  // namespace arclight
