#pragma once

#include <algorithm>
#include <limits>

#include "gfx/base/tick.hpp"

// Ranges of ticks, loops, and the Time at which a value is read.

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

    /// The rate nearest to `rate`, per second, that fits a whole number of cycles into the loop. A rate that
    /// is not 0 gets at least one cycle.
    [[nodiscard]] double fit(double rate) const {
        if (!*this || rate == 0) return rate;
        const double cycles = std::max(std::round(std::abs(rate) * secondsAt(length)), 1.0);
        return std::copysign(cycles, rate) / secondsAt(length);
    }

    bool operator==(const Loop&) const = default;
};

/// Which of a game's overrides a query sees. A game may set a value during a tick that has been drawn
/// already, so that tick has both an old value and a new one.
enum class OverrideView {
    Past,  ///< The values when the tick was first drawn or reported, so that events and trails never change.
    Live,  ///< Includes the values that have been set during the tick since then.
    Closing,  ///< The Past view of the next tick, which includes all that was set during this one.
    Newest,   ///< The latest values, whatever the tick.
    Preset,   ///< No overrides.
    Latched,  ///< As Past, but without what was set after the click of a Birth, even on the same tick.
    Smooth,   ///< As Live, but points and numbers glide from each value that has been set to the next.
};

/// The moment at which a strike was born, whose values a latched binding keeps.
struct Birth {
    static constexpr std::uint64_t kUnclicked = std::numeric_limits<std::uint64_t>::max();

    Tick tick = 0;
    std::uint64_t click = kUnclicked;  ///< The number of the click that fired it.
    float fraction = 0;                ///< On another clock than its own, it may fall between two ticks.

    bool operator==(const Birth&) const = default;
};

/// The moment at which a value is read.
struct Time {
    Tick tick = 0;       ///< The tick as played. It keeps counting through the repeats of a loop.
    Tick repeat = 0;     ///< The ticks that those repeats have added. Keyframes are read at `tick - repeat`.
    float fraction = 0;  ///< How far time has gone towards the next tick, from 0 to 1.
    OverrideView overrides = OverrideView::Past;

    [[nodiscard]] double exact() const { return static_cast<double>(tick) + fraction; }

    /// The last moment of this tick. A step key on the next tick has not yet taken effect.
    [[nodiscard]] Time closing() const { return {tick, repeat, 0.999999f, OverrideView::Closing}; }

    bool operator==(const Time&) const = default;
};

}  // namespace arclight
