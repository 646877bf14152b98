#pragma once

#include "effects/kit/lightning/channel.hpp"

namespace arclight {

/// How much of a channel is drawn, and how it moves. The defaults leave it whole and still.
struct Trace {
    float taper = 0;
    float start = 0;
    float end = 1;
    double writhe = 0;
};

/// `taperHelp` is the help text of the `taper` row. It should say where the effect's channels get thinner.
Params<Trace> traceParams(const char* taperHelp) noexcept;

}  // namespace arclight
