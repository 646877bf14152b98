#include "effects/kit/lightning/strikes.hpp"

#include "gfx/base/plane_math.hpp"

namespace arclight {

Params<StrikeParams> strikeParams(const Params<ChannelShape>& moreShape) noexcept {
    using S = StrikeParams;
    return params(
        part(&S::shape, params(channelParams(), moreShape)),
        group("Ends", point("from", &S::from, "Where a strike starts").main(),
              point("to", &S::to, "Where a strike ends").main(),
              number("from_spread", &S::fromSpread, "Radius within which each strike's start is scattered")
                  .unit("px")
                  .range(0, 8192)
                  .slider(0, 640),
              number("to_spread", &S::toSpread, "Radius within which each strike's end is scattered")
                  .unit("px")
                  .range(0, 8192)
                  .slider(0, 640),
              number("spread_depth", &S::spreadDepth,
                     "How a strike's ends are scattered: 1 over a disc, 0 only sideways, as along the ground")
                  .range(0, 1)),
        part(&S::trace, traceParams("The part of its width that it loses by its end")),
        part(&S::look, lookParams()), part(&S::rhythm, rhythmParams()), part(&S::fade, fadeParams()));
}

ChannelStroke StrikeParams::addTrunk(const Chord& chord, const Strike& strike, DrawList& out) const {
    const ChannelStroke trunk =
        addChannel(chord, shape, strike.look, strike.event.seed, out, strike.poseAt(trace.writhe));
    const std::span points = trunk.points;
    for (std::size_t i = 0; trace.taper > 0 && !shape.periodic && i < points.size(); ++i)
        points[i].width *= 1 - trace.taper * static_cast<float>(i) / static_cast<float>(points.size() - 1);
    return trunk;
}

Chord StrikeParams::chordOf(const Event& event) const {
    Random stream = event.seed.fork("spread");
    const glm::vec2 along = directionOf(to - from);
    const auto scatter = [&](float radius) {
        const float distance = radius * std::sqrt(stream.unit());
        const glm::vec2 spot = heading(kPi * stream.signedUnit()) * distance;
        return along * (spot.x * spreadDepth) + perpendicular(along) * spot.y;
    };
    return {event.from.value_or(from + scatter(fromSpread)), event.to.value_or(to + scatter(toSpread))};
}

}  // namespace arclight
