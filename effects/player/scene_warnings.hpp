#pragma once

#include "effects/player/resolve/clocks.hpp"
#include "effects/scene/preset/preset.hpp"

namespace arclight {

/// What will not play as its author is likely to expect.
std::vector<Note> warningsAbout(const SceneGraph& graph, const Playback& playback);

}  // namespace arclight
