#pragma once

#include "effects/player/player.hpp"

namespace arclight {

// Finds a moment at which a layer is clearly visible, so that the user can see the effect of an edit.

/// A rough measure of how visible a layer and its contents are at the player's tick. The id "" measures the
/// whole scene. Compare results only for the same layer. Throws InputError if the scene exceeds a limit.
double litness(Player& player, const std::string& layer);

/// Leaves the player where it is if the layer shows well there. Otherwise tries a few moments in `range` and
/// seeks to the best, preferring the next strike. Returns the litness where the player ends up.
double seekLitMoment(Player& player, const std::string& layer, TickRange range);

}  // namespace arclight
