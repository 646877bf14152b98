#pragma once

#include <span>

#include "gfx/frame/frame.hpp"
#include "gfx/render/surface.hpp"

namespace arclight {

/// Runs users' shaders as filters over what has been drawn. A linear shader runs on the light and on the art
/// separately. For any other shader the two are first composed into one picture, and its whole result becomes
/// art.
struct FilterChain {
    const Frame& frame;
    glm::ivec2 size;  ///< The picture's size. Larger planes have a margin all round the picture.
    ShaderHistory& history;
    Toolkit& tools;
    bool onBlack = false;

    /// The leading filters that declare a `reach`, stopping before the first that does not. Only these
    /// filters can be given a margin.
    static std::span<const ShaderCall> reaching(std::span<const ShaderCall> filters);
    /// The margin, in pixels, that the `reaching` filters need in total.
    [[nodiscard]] glm::ivec2 marginFor(std::span<const ShaderCall> filters) const;

    void run(std::span<const ShaderCall> filters, Planes& planes) const;
};

}  // namespace arclight
