#pragma once

#include "gfx/base/image.hpp"
#include "gfx/base/rect.hpp"
#include "gfx/frame/output_settings.hpp"

namespace arclight {

// Work on rendered frames that an export does on the CPU.

/// Enlarges each pixel to a block of `pixelSize` a side, and returns the part `area` of the result.
template <class Pixel>
Grid<Pixel> cutOut(const Grid<Pixel>& picture, const Rect& area, int pixelSize = 1) {
    Grid<Pixel> part(area.size());
    for (int y = 0; y < part.size.y; ++y) {
        for (int x = 0; x < part.size.x; ++x) {
            part.at(x, y) = picture.at((area.min.x + x) / pixelSize, (area.min.y + y) / pixelSize);
        }
    }
    return part;
}

/// Copies the colour of visible pixels into the transparent pixels near them, whose alpha stays 0. With
/// straight alpha, texture filtering mixes those pixels' colour into an edge, and black would turn the edge
/// grey.
void bleedColor(Image& picture);

/// The bounds of what shows: pixels that have alpha, or in an opaque picture those that are not black.
inline Rect contentOf(const Image& picture, AlphaMode alpha) {
    Rect bounds;
    for (int y = 0; y < picture.size.y; ++y) {
        for (int x = 0; x < picture.size.x; ++x) {
            const Rgba8 pixel = picture.at(x, y);
            if ((alpha == AlphaMode::Opaque ? pixel.r + pixel.g + pixel.b : pixel.a) == 0) continue;
            bounds = bounds.unitedWith({{x, y}, {x + 1, y + 1}});
        }
    }
    return bounds;
}

}  // namespace arclight
