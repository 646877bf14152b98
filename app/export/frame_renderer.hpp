#pragma once

#include "app/export/history_replay.hpp"
#include "app/export/plan.hpp"
#include "effects/player/frame_merger.hpp"
#include "gfx/render/renderer.hpp"

namespace arclight {

/// Draws an export's frames, for its files and for its preview alike.
class FrameRenderer {
public:
    /// Null if it has only caught up with some of the ticks before that frame. Throws if the driver fails.
    const gl::Target* render(Renderer& renderer, Player& player, const FrameClock& clock, std::int64_t frame,
                             const OutputSettings& settings);

    /// Call before going back to an earlier frame.
    void restart() { history_.reset(); }

private:
    std::optional<Output> output_;
    HistoryReplay history_;
    FrameMerger tiler_;
};

}  // namespace arclight
