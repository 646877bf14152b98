#pragma once

#include "effects/player/player.hpp"

namespace arclight {

/// A layer's own time and coordinates, at one tick.
struct LayerSpace {
    Tick origin = 0;  ///< What its keys count from.
    Transform toCanvas;
    Transform parentToCanvas;
    Tick start = 0;
};

/// Answers questions about a player's scene as a whole. None of them depends on the player's time, or changes
/// it.
class Survey {
public:
    explicit Survey(Player& player) : scene_(player.scene_), finder_(player.finder_) {}

    /// Whether a click fires anything. It does not fire text, a steady layer, or particles with no burst.
    bool takesClicks();
    /// All that its frames may ever ask of a renderer.
    DrawNeeds needs();
    /// The sound of each layer that has any, with the plays that show in the range.
    std::vector<Sound> sounds(TickRange range);
    /// Whether a shader keeps buffers from tick to tick, so that a picture depends on those drawn before it.
    [[nodiscard]] bool hasHistory() const;
    /// The layer's earliest play that starts by `last`. If there is none, this is the play of an untriggered
    /// layer.
    Play firstPlay(std::size_t layer, Tick last);
    /// A transform that passes its limit is left out, since drawing reports that.
    LayerSpace spaceOf(std::size_t layer, const Play& play, Tick tick);

private:
    PlayingScene& scene_;
    EventFinder& finder_;
};

}  // namespace arclight
