#pragma once

#include "effects/scene/export_settings.hpp"
#include "gfx/base/image.hpp"
#include "gfx/base/rect.hpp"
#include "gfx/frame/output_settings.hpp"

namespace arclight {

/// The part `area` of the picture, once that is enlarged to blocks of `pixelSize`.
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

/// For straight alpha: gives the empty pixels near the picture the colour beside them, and no alpha. A
/// filter mixes their colour into an edge, which black would turn grey.
void bleedColor(Image& picture);

/// The most that shows on the edges of `area`, of 255, other than those that tile. A backdrop, which fills
/// all of them, counts as nothing. `area` is in output pixels, as for cutOut.
int shownAtEdges(const Image& picture, const Rect& area, const ExportSettings& settings);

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
