#pragma once

#include <array>
#include <memory>

#include "effects/player/player.hpp"

namespace arclight {

/// Finds a box around all that a preset can ever draw, in any variant, if the game changes nothing in it. An
/// instance whose box is off screen can then be skipped without looking at its layers.
///
/// It plays a few variants through, and gathers the bounds that their effects give. Those hardly depend on
/// the variant, but a wiggle does, and so does the place at which a scattered strike triggers a layer. So the
/// box is grown by its own size, and if the variants disagree by much there is no box.
class Reach {
public:
    /// `model` must outlive it. It is played for `length` ticks or, if it `stops` then, until it has faded.
    Reach(const Player& model, Tick length, bool stops) : model_(model), length_(length), stops_(stops) {}

    /// Until it is known, each call plays a few more ticks and gives Bounds::everywhere. So no frame stalls
    /// for it.
    const Bounds& bounds();

private:
    /// Returns false if the preset has no box.
    bool playTick();
    void conclude();

    const Player& model_;
    Tick length_;
    bool stops_;
    std::unique_ptr<Player> probe_;
    std::array<Bounds, 3> variants_;
    std::size_t played_ = 0;  ///< How many variants have been played through.
    Bounds bounds_ = Bounds::everywhere();
};

}  // namespace arclight
