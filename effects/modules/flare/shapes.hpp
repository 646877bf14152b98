#pragma once

#include "gfx/frame/texture_data.hpp"

namespace arclight {

enum class FlareShape { Star, Burst, Halo, Ring, Polygon, Streak, Image };

/// The art for any shape except Image, centred. Each is painted once and cached. `sides` is used only for
/// Polygon.
TextureDataPtr flareArt(FlareShape shape, int sides);

}  // namespace arclight
