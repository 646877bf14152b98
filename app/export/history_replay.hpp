#pragma once

#include <functional>
#include <optional>

#include "effects/player/player.hpp"
#include "gfx/render/post/output.hpp"

namespace arclight {

/// A shader's persistent buffers move on once for each tick that is drawn. This draws the ticks that an
/// output would otherwise miss, so that its picture depends on neither the frame rate nor where it began.
class HistoryReplay {
public:
    struct Bounds {
        Tick memory = kNever;  ///< After a jump, no more ticks than this are drawn again.
        Tick batch = kNever;   ///< In one call.
    };

    /// Call before drawing the player's own tick. `draw` renders the player's frame onto the output.
    /// Returns false if ticks remain, for another call.
    bool catchUp(Player& player, Output& output, const std::function<void()>& draw, Bounds bounds);
    /// For an output that is new.
    void reset() { drawn_.reset(); }
    /// Takes it that the output has seen every tick before that one.
    void skipTo(Tick tick) {
        if (drawn_ && *drawn_ < tick) drawn_ = tick - 1;
    }

private:
    std::optional<Tick> drawn_;  ///< The last tick that the output has seen.
};

}  // namespace arclight
