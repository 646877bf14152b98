#pragma once

#include "effects/kit/lightning/channel.hpp"

// The two ways to lay out a channel. Effects call addChannel, which adds what they have in common.
namespace arclight {

/// The arguments of addChannel, gathered for the functions below.
struct ChannelPlan {
    const Chord& chord;
    const ChannelShape& shape;
    const StrokeLook& look;
    const Random& random;
    const Pose& pose;

    /// The random stream for the shape with that index. See Pose.
    [[nodiscard]] Random streamOf(std::int64_t index) const {
        return index == 0 ? random : random.fork("pose").fork(index);
    }
};

/// A new stroke whose points have all been placed, except the first and the last.
struct ChannelCorners {
    std::span<StrokePoint> points;
    /// Where a periodic channel's ends lie, as a fraction of the leg from its last corner to the next tile's
    /// first.
    float seam = 0.5f;
};

// Both functions add one stroke to `out`. They fill `fractions` with how far along the channel each corner
// is.

/// A random walk across the chord, which advances steadily along it.
ChannelCorners addClassicCorners(const ChannelPlan& plan, std::vector<float>& fractions, DrawList& out);

/// A 3D curve that is projected flat, so it may hook and loop. It is made from coarse to fine, by splitting
/// every leg in two and moving the new point aside. No level moves an earlier point, so a wider `spacing`
/// gives the same shape with less detail.
ChannelCorners addNaturalCorners(const ChannelPlan& plan, std::vector<float>& fractions, DrawList& out);

/// The furthest that a natural channel strays from a chord of that length, before any meander.
float naturalStrayOf(const ChannelShape& shape, float length);

/// The most that a natural channel widens where it points at the camera.
constexpr float kWidestKnot = 1.6f;

}  // namespace arclight
