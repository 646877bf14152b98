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
    float behind = 0;
};

Params<Strands> strandParams() noexcept;

/// What is known of a guide that is another layer's edge. Lengths are in the path's own coordinates.
struct FollowedEdge {
    std::span<const StrokePoint> points;  ///< The guide's points, for their brightness.
    std::span<const Sprite> figure;       ///< The pictures that strands may pass behind, on the canvas.
    Transform toCanvas;
    /// Strands are made for this length, and stretched to the guide's. So they keep their shape while a
    /// figure moves its limbs.
    float length = 0;
    float lapLength = 0;  ///< The length that `travel` goes by. It never changes, so the travel never jumps.
    bool mirrored = false;
};

/// One run of lightning along a guide, at one moment.
struct Run {
    const Guide* guide = nullptr;
    /// The guide is multiplied by `scale` and then moved by `origin`, to place it on the canvas.
    glm::vec2 origin{0};
    float scale = 1;
    StrokeLook look;
    Random random;
    float start = 0;  ///< The fractions of the guide that show, before any travel.
    float end = 1;
    double seconds = 0;
    Loop loop;  ///< Set if the run's motions must repeat seamlessly.
    /// The laps travelled so far, summed tick by tick because the guide's length may change. If unset, they
    /// are worked out from `seconds`.
    std::optional<double> laps;
    std::optional<FollowedEdge> edge;

    [[nodiscard]] float length() const { return edge ? edge->length : guide->length() * scale; }
};

/// The length of one lap: how far the visible part travels before it is back where it began. Both the result
/// and `shown`, the visible part's length, are in lengths of the guide.
inline float lapOf(bool closed, float shown) {
    // On an open guide, the visible part leaves completely before it comes in again.
    return closed ? 1 : 1 + shown;
}

/// A box around the run's strands and sparks, without their glow.
Bounds boundStrands(const Strands& strands, const Run& run);

void addStrands(const Strands& strands, const Run& run, DrawList& out);

}  // namespace arclight
