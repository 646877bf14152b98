#pragma once

#include "effects/player/playing_scene.hpp"
#include "effects/scene/preset/preset.hpp"

namespace arclight {

/// Warns of what will not play as its author is likely to expect, such as a track that does not close the
/// loop.
std::vector<Note> warningsAbout(const PlayingScene& scene);

}  // namespace arclight
