#include "gfx/base/mipmap.hpp"

#include <glm/common.hpp>

namespace arclight {

Image halved(const Image& image) {
    Image half(glm::max(image.size / 2, 1));
    const glm::vec2 step = glm::vec2(image.size) / glm::vec2(half.size);
    for (int y = 0; y < half.size.y; ++y) {
        for (int x = 0; x < half.size.x; ++x) {
            // One bilinear sample, which is a box of four where the sides are even.
            const glm::vec2 centre = (glm::vec2(x, y) + 0.5f) * step - 0.5f;
            const glm::ivec2 low(centre);
            const glm::ivec2 high = glm::min(low + 1, image.size - 1);
            const glm::vec2 share = centre - glm::vec2(low);
            // Rounding after each of the two steps gives the brightness that saved presets were made with.
            const auto mixed = [](Rgba8 a, Rgba8 b, float t) {
                return Rgba8(glm::mix(glm::vec4(a), glm::vec4(b), t) + 0.5f);
            };
            const auto rowAt = [&](int row) {
                return mixed(image.at(low.x, row), image.at(high.x, row), share.x);
            };
            half.at(x, y) = mixed(rowAt(low.y), rowAt(high.y), share.y);
        }
    }
    return half;
}

}  // namespace arclight
