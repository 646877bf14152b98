#pragma once

#include <cstddef>
#include <cstdint>
#include <vector>

#include <glm/common.hpp>
#include <glm/vec2.hpp>
#include <glm/vec3.hpp>
#include <glm/vec4.hpp>

namespace arclight {

/// Rows of pixels, top row first.
template <class Pixel>
struct Grid {
    glm::ivec2 size{0};
    std::vector<Pixel> pixels;

    Grid() = default;
    explicit Grid(glm::ivec2 extent, Pixel fill = Pixel(0))
        : size(extent),
          pixels(static_cast<std::size_t>(extent.x) * static_cast<std::size_t>(extent.y), fill) {}

    [[nodiscard]] Pixel& at(int x, int y) { return pixels[indexOf(x, y)]; }
    [[nodiscard]] const Pixel& at(int x, int y) const { return pixels[indexOf(x, y)]; }

    [[nodiscard]] Pixel& at(glm::ivec2 where) { return at(where.x, where.y); }
    [[nodiscard]] const Pixel& at(glm::ivec2 where) const { return at(where.x, where.y); }
    [[nodiscard]] bool contains(glm::ivec2 where) const {
        return where.x >= 0 && where.y >= 0 && where.x < size.x && where.y < size.y;
    }

    bool operator==(const Grid&) const = default;

private:
    [[nodiscard]] std::size_t indexOf(int x, int y) const {
        return static_cast<std::size_t>(y) * static_cast<std::size_t>(size.x) + static_cast<std::size_t>(x);
    }
};

using Rgba8 = glm::vec<4, std::uint8_t>;
using Image = Grid<Rgba8>;

/// From premultiplied alpha to straight.
inline Rgba8 straightened(glm::uvec4 pixel) {
    return pixel.a == 0 ? Rgba8(0)
                        : Rgba8(glm::min((glm::uvec3(pixel) * 255U + pixel.a / 2) / pixel.a, 255U), pixel.a);
}

using Rgba16 = glm::vec<4, std::uint16_t>;
using DeepImage = Grid<Rgba16>;
using HdrImage = Grid<glm::vec4>;

}  // namespace arclight
