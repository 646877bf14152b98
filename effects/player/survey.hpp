#pragma once

#include "effects/player/player.hpp"

namespace arclight {

/// A layer's own time and coordinates, at one tick.
struct LayerSpace {
    KeyClock keys;
    Transform toCanvas;
    Transform parentToCanvas;
    Tick start = 0;  ///< A real tick.
};

/// Answers questions about a player's scene as a whole. None of them depends on the player's time, or changes
/// it.
class Survey {
public:
    explicit Survey(Player& player) : scene_(player.scene_), finder_(player.finder_) {}

    /// Whether a click would fire any layer. Text, steady layers and particles with no burst ignore clicks.
    bool takesClicks();
    /// All that the scene's frames may ever need from a renderer.
    DrawNeeds needs();
    /// The audio of each layer that has any, with the plays that show in the range.
    std::vector<Sound> sounds(TickRange range);
    /// Whether a shader keeps buffers from tick to tick, so that a picture depends on those drawn before it.
    [[nodiscard]] bool hasHistory() const;
    /// The layer's earliest play that starts by the tick `last`, or kOnlyPlay if there is none.
    Play firstPlay(std::size_t layer, Tick last);
    /// A transform that exceeds its limit is returned as the identity. Drawing reports the error. With no
    /// layer, it gives the scene's.
    LayerSpace spaceOf(std::optional<std::size_t> layer, const Play& play, Tick tick);

private:
    PlayingScene& scene_;
    EventFinder& finder_;
};

}  // namespace arclight
