#pragma once

#include <glm/vec4.hpp>

#include "effects/kit/value.hpp"
#include "gfx/draw/tick.hpp"

namespace arclight {

/// Shapes the way into a key.
enum class Ease { Step, Linear, Smooth, In, Out, Bezier };

/// A Bézier ease's y may overshoot by this much, either way.
constexpr double kMostOvershoot = 16;

struct Key {
    double at = 0;  ///< Seconds, in a track.
    Value value;
    Ease ease = Ease::Linear;
    glm::vec4 handles{0.25f, 0.1f, 0.25f, 1};  ///< Of a Bézier ease: x1, y1, x2, y2, as in CSS.
    UnknownKeys unknown;

    bool operator==(const Key& other) const {
        return at == other.at && value == other.value && ease == other.ease && unknown == other.unknown &&
               (ease != Ease::Bezier || handles == other.handles);
    }
};

/// Maps a number to a value, for keyframes and for bindings alike. Its keys are in order, and the first and
/// last hold beyond its ends.
using Curve = std::vector<Key>;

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
