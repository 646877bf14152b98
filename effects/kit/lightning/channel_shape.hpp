#pragma once

#include "effects/kit/params/params.hpp"

namespace arclight {

/// A classic channel is a random walk across its chord. A natural channel is a 3D curve, projected flat.
enum class ChannelKind { Classic, Natural };

/// How a lightning channel wanders between its ends.
struct ChannelShape {
    ChannelKind kind = ChannelKind::Classic;
    float sway = 80;
    float jaggedness = 0.0125f;
    float spacing = 4;
    float meander = 0;
    float crackle = 0;
    float zigzag = 0;
    /// The channel tiles: its end leads into its start, and both may lie off the chord.
    bool periodic = false;
};

/// The default and the slider's end for a natural channel's sway. That sway is a distance, so the right
/// values depend on how long an effect's channels are.
struct NaturalSway {
    double initial = 60;
    double sliderEnd = 240;
};

Params<ChannelShape> channelParams(NaturalSway natural = {}) noexcept;

}  // namespace arclight
