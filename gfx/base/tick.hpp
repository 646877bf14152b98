#pragma once

#include <cmath>
#include <cstdint>

namespace arclight {

/// Time inside Arclight: whole sixtieths of a second.
using Tick = std::int64_t;

constexpr double kTicksPerSecond = 60;

/// A tolerance, in ticks. In floating point a time such as 0.7 s can fall just short of its tick, 42, and
/// would otherwise round down to the tick before.
constexpr double kTickSlack = 0.001;

/// The tick during which a time falls that is counted in ticks.
inline Tick wholeTicks(double ticks) {
    return static_cast<Tick>(std::floor(ticks));
}

inline Tick tickAt(double seconds) {
    return wholeTicks(seconds * kTicksPerSecond + kTickSlack);
}

/// How far `seconds` lies between its tick and the next, from 0 to 1.
inline float fractionAt(double seconds) {
    const double fraction = seconds * kTicksPerSecond - static_cast<double>(tickAt(seconds));
    return fraction > kTickSlack ? static_cast<float>(fraction) : 0;
}

constexpr double secondsAt(Tick tick, float fraction = 0) {
    return (static_cast<double>(tick) + fraction) / kTicksPerSecond;
}

}  // namespace arclight
