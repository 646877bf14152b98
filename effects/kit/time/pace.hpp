#pragma once

#include <cmath>

#include "effects/kit/time/time.hpp"

namespace arclight {

/// How a layer's own clock runs against real time, after its `time_scale` and those of its groups and scene.
///
/// A player, its input and a game's overrides count real ticks. An effect counts its own, and so never knows
/// that it has been sped up. At a rate of 2, the real tick 10 holds the own ticks 20 and 21.
struct Pace {
    double rate = 1;
    double shift = 0;  ///< The own time at the real time 0.

    bool operator==(const Pace&) const = default;

    [[nodiscard]] bool isReal() const { return rate == 1 && shift == 0; }
    /// Whether every real tick begins with an own tick. Any other clock would judder if it kept to its ticks.
    [[nodiscard]] bool isWhole() const { return rate == 1 || rate == std::floor(rate); }
    /// A whole pace is made to start on a real tick, up to one own tick late.
    [[nodiscard]] Pace aligned() const;

    // Both take ticks with their fractions.
    [[nodiscard]] double own(double real) const { return real * rate + shift; }
    [[nodiscard]] double real(double own) const { return (own - shift) / rate; }

    /// The real tick during which an own tick begins.
    [[nodiscard]] Tick realTick(Tick own) const { return isReal() ? own : toReal({own}).tick; }
    /// The own tick that is under way at a real time.
    [[nodiscard]] Tick tickAt(double real) const { return wholeTicks(own(real) + kTickSlack); }
    /// The first own tick that begins at a real time, or after it.
    [[nodiscard]] Tick firstFrom(double real) const { return -wholeTicks(-own(real - kRealSlack)); }
    /// The same for a real tick, which may be kNever or kAlways.
    [[nodiscard]] Tick firstIn(Tick real) const {
        return isReal() || real == kNever || real == kAlways ? real : firstFrom(static_cast<double>(real));
    }
    /// The own ticks that begin during those real ones.
    [[nodiscard]] TickRange ticksIn(TickRange real) const {
        return {firstIn(real.first), firstIn(real.last + 1) - 1};
    }

    [[nodiscard]] Time toOwn(const Time& real) const { return isReal() ? real : scaledToOwn(real); }
    [[nodiscard]] Time toReal(const Time& own) const { return isReal() ? own : scaledToReal(own); }

private:
    /// It is far under kTickSlack, so that the fastest clock's ticks are still told apart.
    static constexpr double kRealSlack = 1e-6;

    [[nodiscard]] Time scaledToOwn(const Time& time) const;
    [[nodiscard]] Time scaledToReal(const Time& time) const;
};

/// Converts between real ticks and those of a layer's keys, or of the scene's.
struct KeyClock {
    Pace pace;
    Tick origin = 0;  ///< The own tick that the keys count from.

    /// The real time, in ticks, of a key's tick.
    [[nodiscard]] double realOf(Tick key) const { return pace.real(static_cast<double>(origin + key)); }
    /// The nearest real tick to it.
    [[nodiscard]] Tick realTickOf(Tick key) const { return std::llround(realOf(key)); }
    /// The keys' time, in ticks, at a real one.
    [[nodiscard]] double keyTimeAt(double real) const { return pace.own(real) - static_cast<double>(origin); }
    /// The nearest tick of the keys.
    [[nodiscard]] Tick keyAt(double real) const { return std::llround(keyTimeAt(real)); }
};

}  // namespace arclight
