#include "app/export/pixels.hpp"

#include <algorithm>
#include <utility>

namespace arclight {

void bleedColor(Image& picture) {
    constexpr int kReach = 8;  // Covers bilinear filtering of the first three mipmaps.
    const auto forEachNeighbour = [&](glm::ivec2 pixel, auto visit) {
        for (const glm::ivec2 step :
             {glm::ivec2(1, 0), {-1, 0}, {0, 1}, {0, -1}, {1, 1}, {-1, 1}, {1, -1}, {-1, -1}}) {
            if (picture.contains(pixel + step)) visit(pixel + step);
        }
    };

    Grid<std::uint8_t> colored(picture.size);
    std::vector<glm::ivec2> ring;
    for (int y = 0; y < picture.size.y; ++y) {
        for (int x = 0; x < picture.size.x; ++x) {
            colored.at(x, y) = picture.at(x, y).a > 0 ? 1 : 0;
            if (picture.at(x, y).a > 0) ring.emplace_back(x, y);
        }
    }
    for (int distance = 0; distance < kReach; ++distance) {
        for (const glm::ivec2 pixel : std::exchange(ring, {})) {
            forEachNeighbour(pixel, [&](glm::ivec2 next) {
                if (std::exchange(colored.at(next), 1) != 0) return;
                picture.at(next) = Rgba8(glm::vec<3, std::uint8_t>(picture.at(pixel)), 0);
                ring.push_back(next);
            });
        }
    }
}

}  // namespace arclight
