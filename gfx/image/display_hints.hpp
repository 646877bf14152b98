#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "gfx/image/logo_formats.hpp"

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
    double pixelAspect = 1;      ///< A stored pixel's width over its height.
    ColorConversion toSrgb;      ///< Empty if its colours need no converting.
    ColorConversion fromInks;    ///< Empty unless it is CMYK.
    bool beyondLibrary = false;  ///< Its colours need Little CMS or libjpeg.
    std::vector<std::string> warnings;
};

/// The values of `data` are to be left as they are. Throws InputError for what cannot be applied.
DisplayHints readDisplayHints(std::string_view file, bool data, const PictureLibraries* libraries);

}  // namespace arclight
