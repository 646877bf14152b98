#pragma once

#include "effects/player/resolve/resolver.hpp"

namespace arclight {

/// What an edit means for one layer of the new scene.
struct LayerChange {
    /// The index of the old layer with the same id and effect, if there is one.
    std::optional<std::size_t> before;
    bool prepare = true;  ///< Its effect must be prepared again.
    bool redraw = true;   ///< Its trail is out of date.
};

/// Compares a scene before and after an edit. Returns an entry for each layer of the new scene.
std::vector<LayerChange> changesBetween(const Resolver& before, const Resolver& after);

}  // namespace arclight
