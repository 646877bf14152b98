#pragma once

#include <algorithm>
#include <limits>

#include "gfx/base/tick.hpp"

namespace arclight {

constexpr Tick kNever = std::numeric_limits<Tick>::max();
constexpr Tick kAlways = std::numeric_limits<Tick>::min();

/// From `first` to `last`, both included.
struct TickRange {
    Tick first = 0;
    Tick last = 0;

    [[nodiscard]] bool contains(Tick tick) const { return tick >= first && tick <= last; }
};

/// A stretch of time that repeats for ever, in both directions.
struct Loop {
    Tick start = 0;
    Tick length = 0;  ///< 0 is no loop.

    explicit operator bool() const { return length > 0; }
    [[nodiscard]] Tick end() const { return start + length; }

    /// The tick of the scene that shows at `tick`.
    [[nodiscard]] Tick wrap(Tick tick) const {
        return *this ? start + ((tick - start) % length + length) % length : tick;
    }

    /// The nearest rate, per second, that fits a whole number of cycles. It never stops a motion.
    [[nodiscard]] double fit(double rate) const {
        if (!*this || rate == 0) return rate;
        const double cycles = std::max(std::round(std::abs(rate) * secondsAt(length)), 1.0);
        return std::copysign(cycles, rate) / secondsAt(length);
    }

    bool operator==(const Loop&) const = default;
};

/// Which of the values that a game has set are seen. They differ on a tick that has been drawn already.
enum class OverrideView {
    Past,     ///< As the tick was first drawn or heard, so that events and trails never change.
    Live,     ///< With what has been set since.
    Closing,  ///< As the next tick was first drawn: by the end of a tick, what was set during it has arrived.
    Newest,   ///< The last ones, whatever the tick.
    Preset,   ///< None of them.
};

/// When a value is asked for.
struct Time {
    Tick tick = 0;       ///< As played: it counts on through the repeats of a loop.
    Tick repeat = 0;     ///< The part of `tick` that those repeats have added. Keyframes leave it out.
    float fraction = 0;  ///< Of the way to the next tick.
    OverrideView overrides = OverrideView::Past;

    /// The last moment of its tick. A key that steps on the next tick has not done so yet.
    [[nodiscard]] Time closing() const { return {tick, repeat, 0.999999f, OverrideView::Closing}; }

    bool operator==(const Time&) const = default;
};

}  // namespace arclight
