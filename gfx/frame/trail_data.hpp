#pragma once

#include <algorithm>
#include <cmath>
#include <cstdint>

#include "gfx/base/tick.hpp"
#include "gfx/frame/draw_list.hpp"

// A trail is the fading sum of a layer's strikes. The renderer keeps that sum in a buffer, so that each
// strike is drawn once. The renderer reports what its buffers hold as HeldTrails, and the next frame brings
// the missing strikes as TrailBirths.
namespace arclight {

/// A strike in a trail ends after this many half-lives.
constexpr double kTrailHalfLives = 12;

/// How many half-lives a rebuild looks back. During playback a buffer cannot drop a single old strike, and a
/// white-hot core is still a few 8-bit steps bright after 12 half-lives. So a rebuild must look further back
/// to give the same picture.
constexpr double kTrailRebuildHalfLives = 18;

/// How many ticks a buffer is rebuilt from. The half-life is in ticks.
inline Tick trailMemory(double halfLife) {
    return static_cast<Tick>(std::ceil(kTrailRebuildHalfLives * halfLife));
}

/// An extra factor on the weight of a strike that is `age` ticks old. A bright strike would pop if it were
/// simply cut off. So over its last two half-lives it fades ever faster, until it is invisible at any
/// intensity.
inline float trailTaper(double age, double halfLife) {
    constexpr double kTaperHalfLives = 2;
    constexpr double kExtraHalvings = 16;
    const double last = std::ceil(kTrailHalfLives * halfLife - kTickSlack) - 1;
    const double part = std::clamp(1 - (last - age) / (kTaperHalfLives * halfLife), 0.0, 1.0);
    return age > 0 ? static_cast<float>(std::exp2(-kExtraHalvings * part * part * part)) : 1;
}

/// What is left of a strike's light at that age, in ticks.
inline float trailWeight(Tick age, float fraction, double halfLife) {
    return static_cast<float>(std::exp2(-(static_cast<double>(age) + fraction) / halfLife)) *
           trailTaper(static_cast<double>(age), halfLife);
}

/// The state of a layer's trail in one frame.
struct TrailState {
    /// Identifies the trail's whole past. An edit gives a new revision, and no two trails share one.
    std::uint64_t revision = 0;
    double halfLife = 1;  ///< In ticks.
    Tick tick = 0;        ///< The trail's own tick. It may lag the frame's tick if the layer sets `fps`.
    float fade = 1;       ///< A gain for the decay since `tick` began.
    glm::vec2 shift{0};   ///< An offset for the whole trail, as when a game's view scrolls.
};

/// The strikes that were born on consecutive ticks, at full brightness.
struct TrailBirths {
    Tick after = 0;  ///< The births start on the tick after this one.
    DrawList list;
    std::vector<std::size_t> ends;  ///< For each tick, how many of the list's strokes had been born by then.

    [[nodiscard]] Tick last() const { return after + std::ssize(ends); }

    [[nodiscard]] std::span<const Stroke> bornAt(Tick tick) const {
        const auto index = static_cast<std::size_t>(tick - after - 1);
        return list.strokes().first(ends[index]).subspan(index > 0 ? ends[index - 1] : 0);
    }
};

/// What a trail buffer holds: one revision of a trail, up to and including `tick`.
struct HeldTrail {
    std::uint64_t revision = 0;
    Tick tick = 0;

    /// Whether the buffer can be brought up to that state without being rebuilt.
    [[nodiscard]] bool leadsTo(const TrailState& state) const {
        return revision == state.revision && tick <= state.tick &&
               state.tick - tick <= trailMemory(state.halfLife);
    }
};

}  // namespace arclight
