#pragma once

#include "effects/kit/params.hpp"
#include "effects/kit/random.hpp"
#include "effects/kit/time.hpp"
#include "gfx/draw/draw_list.hpp"

namespace arclight {

/// How a lightning channel wanders between its ends.
struct ChannelShape {
    float sway = 80;
    float jaggedness = 0.0125f;
    float spacing = 4;
    float meander = 0;
    float crackle = 0;
    float zigzag = 0;
    bool periodic = false;  ///< Its end leads into its start, and both may lie off the chord.
};

Params<ChannelShape> channelParams() noexcept;

struct Chord {
    glm::vec2 from{0};
    glm::vec2 to{0};
};

/// A writhing channel passes through a series of shapes. This is a place between two of them.
struct Pose {
    std::int64_t current = 0;
    std::int64_t next = 1;
    float blend = 0;

    /// After passing through `shapes` of them. With a `period` it comes back to the first.
    static Pose after(double shapes, std::int64_t period = 0);

    /// At `rate` shapes a second, or near that in a loop, which it then closes. It starts `lead` shapes in.
    static Pose cycling(double seconds, double rate, const Loop& loop, float lead = 0);
};

/// The furthest that a channel of that length strays from its chord.
float strayOf(const ChannelShape& shape, float length);

/// The most that its crackle widens it.
inline float swellOf(const ChannelShape& shape) {
    return 1 + 0.45f * shape.crackle;
}

/// Adds one jagged stroke that starts and ends exactly on the chord's ends, and returns its points.
/// They advance steadily along the chord. With the same `random`, a changed chord, shape or pose deforms the
/// channel and does not pick a new one.
std::span<StrokePoint> addChannel(const Chord& chord, const ChannelShape& shape, const StrokeLook& look,
                                  Random random, DrawList& out, const Pose& pose = {});

/// The point of a channel whose projection on the chord is at `fraction`.
StrokePoint pointAt(std::span<const StrokePoint> points, const Chord& chord, float fraction);

/// Cuts the newest stroke, whose `points` follow `chord`, down to the part between two fractions of it.
/// Returns what is left, which may be nothing.
std::span<StrokePoint> trimChannel(std::span<StrokePoint> points, const Chord& chord, float start, float end,
                                   DrawList& out);

}  // namespace arclight
