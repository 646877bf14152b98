#include "effects/kit/lightning/strikes.hpp"
#include "gfx/base/plane_math.hpp"

namespace arclight {
namespace {

struct SmoothParams {
    // Under max, sprites no longer pile up to white, so each must be bright by itself.
    StrikeParams strike{.look = {.intensity = 4, .stroke = StrokeKind::Sprites}};
    bool compare = false;
    float compareGap = 160;
};

Params<SmoothParams> smoothParams() noexcept {
    using S = SmoothParams;
    return params(
        part(&S::strike, strikeParams()),
        group("Comparison",
              toggle("compare", &S::compare, "Draws the same bolt beside it, with its sprites added"),
              number("compare_gap", &S::compareGap, "Distance to the bolt that is drawn for comparison")
                  .when("compare", {true})
                  .unit("px")
                  .slider(-400, 400)));
}

Bounds boundSmooth(const SmoothParams& p, Striker& striker, const Event& event, const EvalContext& now) {
    return boundBolt(p, striker, event, now).grown(p.compare ? std::abs(p.compareGap) : 0);
}

void drawSmooth(const SmoothParams& p, Striker& striker, const EvalContext& now, DrawList& out) {
    striker.forEachStrike(p.strike.look, now, out, [&](const Strike& strike) {
        const Chord chord = p.strike.chordOf(strike.event);
        p.strike.addBolt(chord, strike, out);
        if (!p.compare) return;

        Strike added = strike;
        added.look.additive = true;
        const glm::vec2 aside = perpendicular(directionOf(chord.to - chord.from)) * p.compareGap;
        p.strike.addBolt({chord.from + aside, chord.to + aside}, added, out);
    });
}

}  // namespace

Effect smoothEffect() {
    return defineEffect({.name = "smooth",
                         .summary = "A sprite bolt with no bright joints",
                         .kind = kinds::Lightning{.blend = StrokeBlend::Max}},
                        smoothParams(), Striker::module(drawSmooth, locateStrike<SmoothParams>, boundSmooth));
}

}  // namespace arclight
