#pragma once

#include "app/export/history_replay.hpp"
#include "app/export/plan.hpp"
#include "effects/display/display.hpp"

namespace arclight {

/// Draws an export's frames, for its files and for its preview alike.
class FrameRenderer {
public:
    /// Returns null if earlier ticks are still being replayed (see HistoryReplay); call again for the same
    /// frame. Throws if the driver fails.
    const gl::Target* render(Renderer& renderer, Player& player, const FrameClock& clock, std::int64_t frame,
                             const OutputSettings& settings);

    /// Call before going back to an earlier frame.
    void restart() { history_.reset(); }

private:
    Display display_;
    HistoryReplay history_;
};

}  // namespace arclight
