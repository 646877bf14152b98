#pragma once

#include "effects/kit/lightning/channel_shape.hpp"
#include "effects/kit/random.hpp"
#include "effects/kit/time/time.hpp"
#include "gfx/frame/draw_list.hpp"

namespace arclight {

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

    /// Of the current shape and the next. A cosine and a sine keep the mix as jagged as either.
    [[nodiscard]] glm::vec2 weights() const;
};

/// The furthest that a channel of that length strays from its chord.
float strayOf(const ChannelShape& shape, float length);

/// The most that its crackle and its knots widen it.
float swellOf(const ChannelShape& shape);

/// The newest stroke of a draw list, and the chord that it follows.
struct ChannelStroke {
    std::span<StrokePoint> points;
    Chord chord;
    ChannelKind kind = ChannelKind::Classic;

    /// The point that has come `fraction` of the way.
    [[nodiscard]] StrokePoint pointAt(float fraction) const;

    /// Cuts the stroke down to the part between two fractions of the way. Returns what is left, which may be
    /// nothing.
    std::span<StrokePoint> trim(float start, float end, DrawList& out) const;
};

/// Adds one jagged stroke that starts and ends exactly on the chord's ends. With the same `random`, a changed
/// chord, shape or pose deforms the channel and does not pick a new one.
ChannelStroke addChannel(const Chord& chord, const ChannelShape& shape, const StrokeLook& look, Random random,
                         DrawList& out, const Pose& pose = {});

}  // namespace arclight
