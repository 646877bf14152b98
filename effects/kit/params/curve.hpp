#pragma once

#include "effects/kit/params/value.hpp"
#include "gfx/base/tick.hpp"

namespace arclight {

/// The curve must have a key.
Value sample(const Curve& curve, double at);

/// At least as much as a curve of numbers ever gives.
double greatestOf(const Curve& curve);

/// A curve over time, for one value.
struct Track {
    std::string path;  ///< Such as "sway" or "lights.2.position".
    Curve keys;        ///< At least one.

    /// Keys act on the tick that their time falls on, so that a render at a key's time shows its value.
    [[nodiscard]] Value valueAt(Tick tick, float fraction = 0) const;

    bool operator==(const Track&) const = default;
};

}  // namespace arclight
