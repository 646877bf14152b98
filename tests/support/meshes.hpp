#pragma once

#include "effects/player/player.hpp"
#include "gfx/base/image.hpp"

namespace arclight::test {

/// The scene's picture on black, at the canvas's size, as our own renderer draws it or as a mesh.
Image viewOf(const Scene& scene, Tick tick, View view);

}  // namespace arclight::test
