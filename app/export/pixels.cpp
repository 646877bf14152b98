#include "app/export/pixels.hpp"

#include <algorithm>
#include <utility>

namespace arclight {

int shownAtEdges(const Image& picture, const Rect& area, const ExportSettings& settings) {
    int least = 255;
    int most = 0;
    const auto look = [&](int x, int y) {
        const Rgba8 pixel = picture.at(x / settings.pixelSize, y / settings.pixelSize);
        const int shown =
            settings.alpha == AlphaMode::Opaque ? std::max({pixel.r, pixel.g, pixel.b}) : pixel.a;
        least = std::min(least, shown);
        most = std::max(most, shown);
    };
    for (int x = area.min.x; x < area.max.x; ++x) {
        for (const int y : {area.min.y, area.max.y - 1}) look(x, y);
    }
    for (int y = area.min.y; y < area.max.y && settings.tile != Tiling::X; ++y) {
        for (const int x : {area.min.x, area.max.x - 1}) look(x, y);
    }
    return least == 255 ? 0 : most;
}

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
