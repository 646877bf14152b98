#pragma once

#include <vector>

#include "effects/player/draw/frame_draft.hpp"
#include "gfx/base/transform.hpp"

namespace arclight {

/// Feeds one trail buffer from the same layer of several players. The buffer survives if they all move
/// together, as under a scrolling camera, or if their clocks are a fraction of a tick apart. Any other change
/// would rebuild it. So while such changes keep coming, as under a camera that zooms, the living strikes are
/// drawn directly.
class MergedTrail final : public TrailSource {
public:
    struct Part {
        TrailSource* source = nullptr;
        TrailState state;
        Transform transform;
        float weight = 1;
        Tick lead = 0;  ///< How many ticks its clock is ahead of the first part's.

        /// Moves and weighs the strokes of `out` from index `first` on.
        void place(std::size_t first, DrawList& out) const;
        void emitBornAt(Tick tick, DrawList& out) const;
    };

    /// Gives the merged layer a trail, or its strikes. `step` is the smallest bend worth drawing, in the
    /// merged canvas's pixels. With none, a buffer is always used.
    void update(std::span<const Part> parts, bool viewChanged, std::optional<float> step, LayerFrame& merged);
    void emitBornAt(Tick tick, DrawList& out) override;
    void emitLiving(const TrailState& state, float step, DrawList& out) override;

private:
    [[nodiscard]] bool holds(std::span<const Part> parts) const;
    void restart(std::span<const Part> parts);

    std::vector<Part> parts_;        ///< The parts as they were when the buffer was last restarted.
    std::span<const Part> current_;  ///< The parts of the last update.
    std::uint64_t revision_ = 0;
    std::size_t unrest_ =
        0;  ///< It rises with each restart, by the number of parts, and falls on any other frame.
    bool direct_ = false;
};

}  // namespace arclight
