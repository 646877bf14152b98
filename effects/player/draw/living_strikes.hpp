#pragma once

#include <vector>

#include "gfx/frame/trail_data.hpp"

namespace arclight {

/// The strikes of a trail that still glow, kept as strokes. A view that zooms or turns cannot use a trail
/// buffer, and draws these on every frame instead. So they are kept only as finely as it can show, and pieces
/// that lie end to end, as those of `moving` do, are joined into one stroke.
class LivingStrikes {
public:
    /// Appends the strikes that glow at `state.tick`, which are those of the last `life` ticks. Bends that
    /// are smaller than `step` may be left out. `bornAt(tick)` gives a DrawList, and is called once for each
    /// tick.
    template <class BornAt>
    void emit(const TrailState& state, Tick life, float step, DrawList& out, BornAt bornAt) {
        // There is slack both ways, so that a view which zooms a little need not start again.
        if (!known_ || state.tick < until_ || state.tick - until_ > life || step < step_ || step > 4 * step_)
            restart(state, life, step / 1.5f);
        known_ = false;  // Stays so if a call throws.
        while (until_ < state.tick) add(bornAt(++until_));
        known_ = true;
        dropDead();
        emitFaded(state.fade, out);
    }

    void forget() { known_ = false; }

private:
    struct Line {
        StrokeLook look;
        std::size_t count = 0;
        bool beginsStrike = true;
    };

    void restart(const TrailState& state, Tick life, float step);
    void add(const DrawList& born);
    void dropDead();
    void emitFaded(float fade, DrawList& out) const;

    bool known_ = false;
    Tick until_ = 0;
    float step_ = 0;
    double halfLife_ = 0;
    std::vector<float> weights_;  ///< By age, for as long as a strike lives.
    std::vector<Line> lines_;
    std::vector<StrokePoint> points_;
    std::vector<Tick> births_;  ///< By point. They never fall.
};

}  // namespace arclight
