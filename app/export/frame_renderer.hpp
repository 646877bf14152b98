#pragma once

#include "app/export/history_replay.hpp"
#include "app/export/plan.hpp"
#include "effects/display/display.hpp"

namespace arclight {

/// Draws an export's frames, for its files and for its preview alike.
class FrameRenderer {
public:
    /// Returns null while earlier ticks are being replayed (see HistoryReplay), or the moments of a blurred
    /// frame are being drawn; call again for the same frame. Throws if the driver fails.
    const gl::Target* render(Renderer& renderer, Player& player, const FrameClock& clock, std::int64_t frame,
                             const OutputSettings& settings);

    /// Call before going back to an earlier frame.
    void restart() { history_.reset(); }

private:
    Display display_;
    HistoryReplay history_;
    std::optional<TimeExposure> exposure_;  ///< Holds a blurred frame while it is unfinished.
    int sample_ = 0;                        ///< The next of its moments.
};

}  // namespace arclight
