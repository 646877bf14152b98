#pragma once

#include "effects/player/player.hpp"

namespace arclight {

/// A rough measure of how much a layer, with all that is in it, shows at the player's tick. With the id "" it
/// is of the whole scene. Only the measures of one layer can be compared. Throws InputError past a limit.
double litness(Player& player, const std::string& layer);

/// Leaves the player where it is if the layer shows well there. Otherwise it seeks the moment in the range at
/// which the layer shows best, and prefers the next such moment. Returns the litness there.
double seekLitMoment(Player& player, const std::string& layer, TickRange range);

}  // namespace arclight
