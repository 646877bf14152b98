#pragma once

#include <utility>

#include "effects/kit/time/time.hpp"
#include "gfx/base/bounds.hpp"

namespace arclight {

/// Tracks the bounds of all that a trail or a flock may still hold. Each frame adds only the ticks that are
/// new.
class RecentBounds {
public:
    /// The bounds of what was born in at least the last `memory` ticks. `boundsBornIn(range)` is asked
    /// about each tick once. A trail that has died out keeps its last bounds, so that it does not leave and
    /// rejoin the buffer that it shares with other instances.
    template <class BoundsBornIn>
    Bounds at(Tick tick, Tick memory, BoundsBornIn boundsBornIn) {
        if (!known_ || tick < until_ || tick - until_ > memory) {
            older_ = newer_ = {};
            until_ = since_ = tick - memory;
        }
        known_ = false;  // Stays so if a call throws.
        if (until_ < tick) newer_.add(boundsBornIn(TickRange{std::exchange(until_, tick) + 1, tick}));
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
    Tick since_ = 0;  ///< `newer_` covers the ticks after `since_`, up to and including `until_`.
    Tick until_ = 0;
    Bounds older_;
    Bounds newer_;
};

}  // namespace arclight
