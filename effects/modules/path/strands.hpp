#pragma once

#include "effects/kit/context.hpp"
#include "effects/kit/lightning/trace.hpp"
#include "effects/modules/path/guide.hpp"

namespace arclight {

/// How lightning lies along a guide.
struct Strands {
    int count = 2;
    float sideBrightness = 0.5f;
    ChannelShape shape{.sway = 30, .jaggedness = 0.03f};
    Trace trace{.taper = 0.6f, .writhe = 6};
    double travel = 0;
    float sparks = 1;
    float sparkLength = 36;
    double sparkRate = 6;
};

Params<Strands> strandParams() noexcept;

/// One run of lightning along a guide, at one moment.
struct Run {
    const Guide* guide = nullptr;
    glm::vec2 origin{0};  ///< These place the guide on the canvas.
    float scale = 1;
    StrokeLook look;
    Random random;
    float start = 0;  ///< The fractions of the guide that show, before any travel.
    float end = 1;
    double seconds = 0;
    Loop loop;                   ///< Set if its motions must close.
    std::optional<double> laps;  ///< How far it has travelled, if its guide's length has changed on the way.
};

/// How far the part that shows travels before it is back, in lengths of its guide.
inline float lapOf(bool closed, float shown) {
    // On an open guide it leaves altogether before it comes in again.
    return closed ? 1 : 1 + shown;
}

/// Of its lines, without their glow.
Bounds boundStrands(const Strands& strands, const Run& run);

void addStrands(const Strands& strands, const Run& run, DrawList& out);

}  // namespace arclight
