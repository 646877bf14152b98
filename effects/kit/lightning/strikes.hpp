#pragma once

#include "effects/kit/lightning/striker.hpp"
#include "effects/kit/lightning/trace.hpp"

namespace arclight {

/// The parameters shared by the effects that strike from one point to another.
struct StrikeParams {
    glm::vec2 from{100, 360};
    glm::vec2 to{1180, 360};
    float fromSpread = 0;
    float toSpread = 0;
    float spreadDepth = 1;
    ChannelShape shape;
    Trace trace;
    Look look;
    Rhythm rhythm;
    Fade fade;

    /// The ends of one strike: those that the event gives, or else `from` and `to` scattered by the spreads.
    [[nodiscard]] Chord chordOf(const Event& event) const;

    /// The same, before they are scattered.
    [[nodiscard]] Chord aimOf(const Event& event) const {
        return {event.from.value_or(from), event.to.value_or(to)};
    }
    /// The most that they can be apart, however they are scattered.
    [[nodiscard]] float longestOf(const Event& event) const {
        return glm::distance(aimOf(event).from, aimOf(event).to) + fromSpread + toSpread;
    }
    /// Adds a strike's trunk, tapered but not yet trimmed.
    ChannelStroke addTrunk(const Chord& chord, const Strike& strike, DrawList& out) const;

    /// Adds a strike's trunk, and trims it to the trace's start and end.
    void addBolt(const Chord& chord, const Strike& strike, DrawList& out) const {
        addTrunk(chord, strike, out).trim(trace.start, trace.end, out);
    }
};

Params<StrikeParams> strikeParams(const Params<ChannelShape>& moreShape = {}) noexcept;

/// A module's `bounds`, for a bolt with no branches. They hold wherever the spreads put its ends.
template <class P>
Bounds boundBolt(const P& p, Striker& striker, const Event& event, const EvalContext& /*now*/) {
    const Chord chord = p.strike.aimOf(event);
    return Bounds::of(chord.from, chord.to)
        .grown(std::max(p.strike.fromSpread, p.strike.toSpread) +
               strayOf(p.strike.shape, p.strike.longestOf(event)))
        .glowing(striker.pen().reach(p.strike.look, swellOf(p.strike.shape)));
}

/// A module's `locate`, for parameters whose member `strike` is a StrikeParams.
template <class P>
std::optional<Impact> locateStrike(const P& p, Striker& /*striker*/, const Event& event,
                                   const EvalContext& /*now*/) {
    const Chord chord = p.strike.chordOf(event);
    return Impact{chord.from, chord.to, p.strike.look.intensity, p.strike.trace.end >= 1};
}

}  // namespace arclight
