#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "gfx/image/picture_libraries.hpp"

namespace arclight {

/// The steps that turn stored pixels upright, in this order.
struct Orientation {
    bool transposed = false;
    bool flippedX = false;
    bool flippedY = false;

    bool operator==(const Orientation&) const = default;
};

/// What a picture's file records about how to show it.
struct DisplayHints {
    Orientation orientation;
    double pixelAspect = 1;    ///< A stored pixel's width over its height.
    ColorConversion toSrgb;    ///< Empty if its colours need no converting.
    ColorConversion fromInks;  ///< Empty unless it is CMYK.
    /// A game's library cannot show the picture, as its colours need Little CMS or libjpeg.
    bool beyondLibrary = false;
    std::vector<std::string> warnings;
};

/// Set `data` for a picture that holds values instead of colours, such as a normal map. Its colour space and
/// pixel aspect are then ignored. Throws InputError for a record that cannot be applied.
DisplayHints readDisplayHints(std::string_view file, bool data, const PictureLibraries* libraries);

}  // namespace arclight
