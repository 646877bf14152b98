#pragma once

#include "effects/kit/params/params.hpp"

namespace arclight {

/// A classic channel is a random walk across its chord. A natural one is a curve in three dimensions, seen
/// flat.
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
    bool periodic = false;  ///< Its end leads into its start, and both may lie off the chord.
};

/// A natural channel's sway is a distance, so what suits an effect depends on how long its channels are.
struct NaturalSway {
    double initial = 60;
    double sliderEnd = 240;
};

Params<ChannelShape> channelParams(NaturalSway natural = {}) noexcept;

}  // namespace arclight
