#pragma once

#include <functional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "gfx/draw/image.hpp"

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
    std::function<void(std::span<Rgba16>)> toSrgb;  ///< Empty if its colours need no converting.
    std::vector<std::string> ignored;               ///< Sentences about what is not applied.
    std::vector<std::string> ignoredColor;          ///< The same, where only colours suffer.
};

/// The editor and commands link display_hints.cpp, which needs more libraries. A game's library links
/// display_hints_bare.cpp, which applies nothing and says so. Damaged records count as absent.
DisplayHints readDisplayHints(std::string_view file);

}  // namespace arclight
