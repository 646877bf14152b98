#pragma once

#include <utility>

#include "effects/kit/time/time.hpp"
#include "gfx/base/bounds.hpp"

namespace arclight {

/// Keeps the bounds of all that a trail may still hold, at the cost of one new tick for each frame.
class TrailBounds {
public:
    /// `boundsBornAt(tick)` is asked about each tick once. When a trail has died out it keeps its last
    /// bounds, so that it does not leave and rejoin the buffer that it shares with other instances.
    template <class BoundsBornAt>
    Bounds at(Tick tick, Tick memory, BoundsBornAt boundsBornAt) {
        if (!known_ || tick < until_ || tick - until_ > memory) {
            older_ = newer_ = {};
            until_ = since_ = tick - memory;
        }
        known_ = false;  // Stays so if a call throws.
        while (until_ < tick) newer_.add(boundsBornAt(++until_));
        known_ = true;
        if (until_ - since_ >= memory && !newer_.empty()) {
            older_ = std::exchange(newer_, {});
            since_ = until_;
        }
        Bounds both = older_;
        both.add(newer_);
        return both;
    }

private:
    bool known_ = false;
    Tick since_ = 0;  ///< `newer_` is of the ticks after this,
    Tick until_ = 0;  ///< up to this.
    Bounds older_;
    Bounds newer_;
};

}  // namespace arclight
