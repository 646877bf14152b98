#pragma once

#include "effects/kit/params/value.hpp"
#include "gfx/base/tick.hpp"

// Evaluates curves, including the keyframed tracks that animate values.

namespace arclight {

/// The curve's value at `at`. The curve must have at least one key.
Value sample(const Curve& curve, double at);

/// An upper bound on the values of a curve of numbers.
double greatestOf(const Curve& curve);

/// The keyframes of one value.
struct Track {
    std::string path;  ///< Such as "sway" or "lights.2.position".
    Curve keys;        ///< At least one.

    /// Keys act on the tick that their time falls on, so that a render at a key's time shows its value.
    [[nodiscard]] Value valueAt(Tick tick, float fraction = 0) const;

    bool operator==(const Track&) const = default;
};

}  // namespace arclight
