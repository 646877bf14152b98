#pragma once

#include "gfx/frame/texture_data.hpp"

namespace arclight {

enum class FlareShape { Star, Burst, Halo, Ring, Polygon, Streak, Image };

/// The picture of any shape but Image, centred and painted once. `sides` counts a polygon's sides.
TextureDataPtr flareArt(FlareShape shape, int sides);

}  // namespace arclight
