#pragma once

#include "effects/player/events/event_finder.hpp"

namespace arclight {

/// Appends the markers that fall in the range: the scene's, and then each layer's in each of its plays.
void addMarkers(PlayingScene& scene, EventFinder& finder, TickRange range, WorkBudget& work,
                std::vector<StrikeEvent>& out);

}  // namespace arclight
