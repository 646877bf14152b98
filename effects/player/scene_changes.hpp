#pragma once

#include "effects/player/resolve/resolver.hpp"

namespace arclight {

/// What an edit means for one layer of the new scene.
struct LayerChange {
    std::optional<std::size_t> before;  ///< The old layer with its id and effect.
    bool prepare = true;                ///< Its effect must be prepared again.
    bool redraw = true;                 ///< What it has drawn into a trail no longer holds.
};

std::vector<LayerChange> changesBetween(const Resolver& before, const Resolver& after);

}  // namespace arclight
