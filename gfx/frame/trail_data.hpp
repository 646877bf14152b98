#pragma once

#include <algorithm>
#include <cmath>
#include <cstdint>

#include "gfx/base/tick.hpp"
#include "gfx/frame/draw_list.hpp"

// A trail is the fading sum of a layer's strikes. The renderer keeps that sum in a buffer, so that each
// strike is drawn once. It says what its buffers hold, as HeldTrails, and a frame brings what they lack, as
// TrailBirths.
namespace arclight {

/// A strike in a trail ends after this many half-lives.
constexpr double kTrailHalfLives = 12;

/// A buffer that has been played cannot drop a single strike, and a white-hot core is still a few 8-bit steps
/// bright after 12 half-lives. So a rebuild looks further back than that, to give the same picture.
constexpr double kTrailRebuildHalfLives = 18;

/// How many ticks a buffer is rebuilt from. The half-life is in ticks.
inline Tick trailMemory(double halfLife) {
    return static_cast<Tick>(std::ceil(kTrailRebuildHalfLives * halfLife));
}

/// Multiplies the weight of a strike that is `age` ticks old. A bright strike would pop if it were simply cut
/// off, so over its last two half-lives it falls ever faster, to below what any intensity can show.
inline float trailTaper(double age, double halfLife) {
    constexpr double kTaperHalfLives = 2;
    constexpr double kExtraHalvings = 16;
    const double last = std::ceil(kTrailHalfLives * halfLife - kTickSlack) - 1;
    const double part = std::clamp(1 - (last - age) / (kTaperHalfLives * halfLife), 0.0, 1.0);
    return age > 0 ? static_cast<float>(std::exp2(-kExtraHalvings * part * part * part)) : 1;
}

/// How a layer's trail stands in one frame.
struct TrailState {
    /// Identifies the trail's whole past. An edit gives a new revision, and no two trails share one.
    std::uint64_t revision = 0;
    double halfLife = 1;  ///< In ticks.
    Tick tick = 0;        ///< Its own clock, which a layer's `fps` may hold behind the frame's.
    float fade = 1;       ///< How far it has decayed since that tick began.
    glm::vec2 shift{0};   ///< Moves all of it, as a scrolling view does.
};

/// The strikes that were born on consecutive ticks, at full brightness.
struct TrailBirths {
    Tick after = 0;  ///< The tick before the first of them.
    DrawList list;
    std::vector<std::size_t> ends;  ///< For each tick, how many of the list's strokes had been born by then.

    [[nodiscard]] Tick last() const { return after + std::ssize(ends); }

    [[nodiscard]] std::span<const Stroke> bornAt(Tick tick) const {
        const auto index = static_cast<std::size_t>(tick - after - 1);
        return list.strokes().first(ends[index]).subspan(index > 0 ? ends[index - 1] : 0);
    }
};

/// Says that a buffer holds one revision of a trail, up to and including a tick.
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
