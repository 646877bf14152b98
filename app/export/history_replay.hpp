#pragma once

#include <functional>
#include <optional>

#include "effects/player/player.hpp"
#include "gfx/render/post/output.hpp"

namespace arclight {

/// Draws the ticks that an output would otherwise skip. A shader's persistent buffers advance once for each
/// tick that is drawn, so without this the picture would depend on the frame rate and on the starting time.
class HistoryReplay {
public:
    /// Limits on how many ticks are replayed.
    struct Bounds {
        Tick memory = kNever;  ///< The most ticks to replay after a jump in time.
        Tick batch = kNever;   ///< The most ticks to draw in one call.
    };

    /// Call before drawing the player's current tick. `draw` must render the player's frame onto `output`.
    /// Returns false if ticks remain, in which case call again.
    bool catchUp(Player& player, Output& output, const std::function<void()>& draw, Bounds bounds);
    /// Call when the output has been replaced with a new one.
    void reset() { drawn_.reset(); }
    /// Treats every tick before `tick` as drawn already.
    void skipTo(Tick tick) {
        if (drawn_ && *drawn_ < tick) drawn_ = tick - 1;
    }

private:
    std::optional<Tick> drawn_;  ///< The last tick that the output has seen.
};

}  // namespace arclight
