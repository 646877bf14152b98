#pragma once

#include "gfx/tessellate/texels.hpp"

namespace arclight {

/// The bilinear taps that halve a picture's resolution several times in one pass.
///
/// One halving weighs four texels by 1 3 3 1 each way, and reads the outermost texel in place of any that
/// lies past the edge. So along each axis there are four kinds of pixel, with taps of their own: the first,
/// the inner ones, the last but one, and the last.
struct Halvings {
    static constexpr std::size_t kMost = 3;
    static constexpr std::size_t kKinds = 4;

    glm::ivec2 sourceSize;
    std::size_t count;

    /// The source's texels for each pixel, each way.
    [[nodiscard]] constexpr int shrink() const { return 1 << count; }
    /// How many taps a pixel takes each way. Each reads two texels.
    [[nodiscard]] constexpr std::size_t taps() const {
        return static_cast<std::size_t>(3 * shrink() / 2 - 1);
    }

    /// Fills in each kind's taps in turn. A tap has an offset and a weight for x, and then those for y.
    void write(std::span<glm::uvec4> out) const;
};

}  // namespace arclight
