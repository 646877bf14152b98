#pragma once

#include "effects/kit/lightning/channel.hpp"

// The two ways to lay out a channel. Effects call addChannel, which adds what they have in common.
namespace arclight {

/// What a kind of channel works from.
struct ChannelPlan {
    const Chord& chord;
    const ChannelShape& shape;
    const StrokeLook& look;
    const Random& random;
    const Pose& pose;

    /// The stream that one of its poses is made from.
    [[nodiscard]] Random streamOf(std::int64_t index) const {
        return index == 0 ? random : random.fork("pose").fork(index);
    }
};

/// A new stroke, of which all but the first and the last point have been placed.
struct ChannelCorners {
    std::span<StrokePoint> points;
    /// Of a periodic channel: how far its ends lie along the leg from its last corner to the next tile's
    /// first.
    float seam = 0.5f;
};

// Each adds a stroke, and gives in `fractions` how far along the way each of its corners is.

/// A random walk across the chord, which advances steadily along it.
ChannelCorners addClassicCorners(const ChannelPlan& plan, std::vector<float>& fractions, DrawList& out);

/// A curve in three dimensions, seen flat, which may hook and loop. It is made from coarse to fine, by
/// splitting every leg in two and moving the new point aside. No level moves an earlier point, so a wider
/// `spacing` gives the same shape with less detail.
ChannelCorners addNaturalCorners(const ChannelPlan& plan, std::vector<float>& fractions, DrawList& out);

/// The furthest that a natural channel strays from a chord of that length, before any meander.
float naturalStrayOf(const ChannelShape& shape, float length);

/// The most that a natural channel widens where it points at the camera.
constexpr float kWidestKnot = 1.6f;

}  // namespace arclight
