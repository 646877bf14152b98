#include "gfx/base/mipmap.hpp"

#include <glm/common.hpp>

namespace arclight {
namespace {

float mixed(float a, float b, float t) {
    return glm::mix(a, b, t);
}

/// Rounding after each of the two steps gives the brightness that saved presets were made with.
template <class Level>
glm::vec<4, Level> mixed(glm::vec<4, Level> a, glm::vec<4, Level> b, float t) {
    return glm::mix(glm::vec4(a), glm::vec4(b), t) + 0.5f;
}

}  // namespace

template <class Pixel>
Grid<Pixel> halved(const Grid<Pixel>& image) {
    Grid<Pixel> half(glm::max(image.size / 2, 1));
    const glm::vec2 step = glm::vec2(image.size) / glm::vec2(half.size);
    for (int y = 0; y < half.size.y; ++y) {
        for (int x = 0; x < half.size.x; ++x) {
            // One bilinear sample, which is a box of four where the sides are even.
            const glm::vec2 centre = (glm::vec2(x, y) + 0.5f) * step - 0.5f;
            const glm::ivec2 low(centre);
            const glm::ivec2 high = glm::min(low + 1, image.size - 1);
            const glm::vec2 share = centre - glm::vec2(low);
            const auto rowAt = [&](int row) {
                return mixed(image.at(low.x, row), image.at(high.x, row), share.x);
            };
            half.at(x, y) = mixed(rowAt(low.y), rowAt(high.y), share.y);
        }
    }
    return half;
}

template Image halved(const Image&);
template DeepImage halved(const DeepImage&);
template Grid<float> halved(const Grid<float>&);

}  // namespace arclight
