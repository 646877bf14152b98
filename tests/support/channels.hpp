#pragma once

#include "tests/support/scenes.hpp"

namespace arclight::test {

constexpr const char* kLevelChord = R"("from": [0, 0], "to": [1000, 0])";

/// Of a line that is walked in steps of 8 px.
struct ChannelMeasures {
    double offset = 0;  ///< The root mean square of its distance from its chord, in pixels.
    double turn = 0;    ///< The mean angle from one step to the next, in degrees.
};

ChannelMeasures measure(const Polyline& line);

/// Of the first layer's first line, over 100 seeds on which nothing was tuned.
ChannelMeasures measureBolts(Scene scene, Tick tick = 0);

}  // namespace arclight::test
