#pragma once

#include <optional>
#include <vector>

#include <glm/vec2.hpp>

#include "gfx/base/color.hpp"

namespace arclight {

/// How the output stores alpha. Glow has no coverage of its own, so a pixel's alpha is the largest of the
/// art's coverage and the final red, green and blue.
enum class AlphaMode { Opaque, Straight, Premultiplied };

constexpr std::size_t kMostPaletteColors = 256;

/// What an edge fade ends at: the sides of its box, or the ellipse that touches them.
enum class EdgeShape { Box, Round };

/// Fades a picture to nothing towards the edges of the box from `low` to `high`. Units are canvas pixels.
struct EdgeFade {
    glm::vec2 low{0};
    glm::vec2 high{0};
    /// The fade's width: x at the sides, and y at the top and bottom. 0 turns that fade off.
    glm::vec2 width{0};
    EdgeShape shape = EdgeShape::Box;

    bool operator==(const EdgeFade&) const = default;
};

/// How a frame becomes the pixels that are shown or saved.
struct OutputSettings {
    glm::ivec2 size{1};
    int supersample = 1;
    AlphaMode alpha = AlphaMode::Opaque;
    EdgeFade edgeFade;
    /// Output linear light with no tone mapping. The pixel-art settings below are not meant for HDR.
    bool hdr = false;

    float alphaCutoff = 0;   ///< Pixels with less alpha than this become transparent.
    bool hardEdges = false;  ///< Pixels that pass the cutoff become opaque.
    std::vector<Color> palette;
    bool patternDither = false;
    /// Each pixel is decided from its samples and its neighbours, and not by their mean. It needs
    /// `hardEdges`.
    bool cleansPixels = false;
    std::optional<Color> pixelOutline;  ///< It needs `cleansPixels`.
    bool tiles = false;                 ///< The left and right sides are neighbours.

    [[nodiscard]] bool isPixelArt() const { return alphaCutoff > 0 || hardEdges || !palette.empty(); }

    bool operator==(const OutputSettings&) const = default;
};

}  // namespace arclight
