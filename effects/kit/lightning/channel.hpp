#pragma once

#include "effects/kit/lightning/channel_shape.hpp"
#include "effects/kit/random.hpp"
#include "effects/kit/time/time.hpp"
#include "gfx/frame/draw_list.hpp"

// Makes the geometry of one channel of lightning. Effects call addChannel.

namespace arclight {

/// The straight line between a channel's two ends.
struct Chord {
    glm::vec2 from{0};
    glm::vec2 to{0};
};

/// A writhing channel morphs through a numbered series of random shapes. A pose is a blend of two of them.
struct Pose {
    std::int64_t current = 0;
    std::int64_t next = 1;
    float blend = 0;

    /// The pose after passing through `shapes` shapes. With a `period`, the series repeats after that many.
    static Pose after(double shapes, std::int64_t period = 0);

    /// The pose at `seconds`, for `rate` shapes a second, starting `lead` shapes in. In a loop, the rate is
    /// adjusted so that the motion is seamless.
    static Pose cycling(double seconds, double rate, const Loop& loop, float lead = 0);

    /// The weights of the current shape and the next. They are a cosine and a sine, which keeps the blend as
    /// jagged as either shape.
    [[nodiscard]] glm::vec2 weights() const;
};

/// The furthest that a channel of that length strays from its chord.
float strayOf(const ChannelShape& shape, float length);

/// The greatest factor by which crackle and knots widen a channel.
float swellOf(const ChannelShape& shape);

/// The newest stroke of a draw list, and the chord that it follows.
struct ChannelStroke {
    std::span<StrokePoint> points;
    Chord chord;
    ChannelKind kind = ChannelKind::Classic;

    /// The point at `fraction` of the way along the channel.
    [[nodiscard]] StrokePoint pointAt(float fraction) const;

    /// Cuts the stroke down to the part between two fractions of the way. Returns what is left, which may be
    /// nothing.
    std::span<StrokePoint> trim(float start, float end, DrawList& out) const;
};

/// Adds one jagged stroke that starts and ends exactly on the chord's ends, unless the shape is `periodic`.
/// With the same `random`, a changed chord, shape or pose deforms the channel and does not pick a new one.
ChannelStroke addChannel(const Chord& chord, const ChannelShape& shape, const StrokeLook& look, Random random,
                         DrawList& out, const Pose& pose = {});

}  // namespace arclight
