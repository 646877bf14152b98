#pragma once

#include <vector>

#include <glm/vec2.hpp>

#include "gfx/base/color.hpp"

namespace arclight {

/// Glow covers nothing, so alpha is the largest of the art's coverage and the final red, green and blue.
enum class AlphaMode { Opaque, Straight, Premultiplied };

constexpr std::size_t kMostPaletteColors = 256;

/// Fades a picture to nothing towards the edges of a part of the canvas. All is in canvas pixels.
struct EdgeFade {
    glm::vec2 low{0};
    glm::vec2 high{0};
    glm::vec2 width{0};  ///< At the sides, and at the top and bottom; 0 leaves those edges alone.

    bool operator==(const EdgeFade&) const = default;
};

/// How a frame becomes the pixels that are shown or saved.
struct OutputSettings {
    glm::ivec2 size{1};
    int supersample = 1;
    AlphaMode alpha = AlphaMode::Opaque;
    EdgeFade edgeFade;
    bool hdr = false;  ///< Linear light with no tone mapping. The rest does not apply to it.

    float alphaCutoff = 0;   ///< Fainter pixels are emptied.
    bool hardEdges = false;  ///< The others become solid.
    std::vector<Color> palette;
    bool patternDither = false;

    [[nodiscard]] bool isPixelArt() const { return alphaCutoff > 0 || hardEdges || !palette.empty(); }

    bool operator==(const OutputSettings&) const = default;
};

}  // namespace arclight
