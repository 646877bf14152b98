#pragma once

#include "effects/modules/ribbon/sweep.hpp"

namespace arclight {

/// Turns the blades of a point into those of a band: each is centred on its `from`, lies across the way of
/// that, and is as long as its `width`. Blades at which the point has not moved are dropped.
void layBand(std::span<const Blade> way, std::vector<Blade>& band);

}  // namespace arclight
