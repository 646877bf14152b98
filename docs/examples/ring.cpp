// A whole effect: a ring of lightning that widens as it fades.
#include "effects/kit/define_effect.hpp"
#include "effects/kit/lightning/channel.hpp"
#include "effects/kit/lightning/striker.hpp"

namespace arclight {
namespace {

struct RingStrikes {
    Look look;
    Rhythm rhythm;
    Fade fade;
};

struct RingParams {
    glm::vec2 center{640, 360};
    float speed = 500;
    RingStrikes strike;
};

Params<RingParams> ringParams() {
    using S = RingStrikes;
    return params(
        point("center", &RingParams::center, "Where it starts"),
        number("speed", &RingParams::speed, "How fast it widens").unit("px/s").range(0, 4000),
        part(&RingParams::strike, params(part(&S::look, lookParams()), part(&S::rhythm, rhythmParams()),
                                         part(&S::fade, fadeParams()))));
}

std::optional<Impact> locateRing(const RingParams& p, Striker&, const Event& event, const EvalContext&) {
    const glm::vec2 center = event.to.value_or(p.center);
    return Impact{center, center, p.strike.look.intensity};
}

void drawRing(const RingParams& p, Striker& striker, const EvalContext& now, DrawList& out) {
    striker.forEachStrike(p.strike.look, now, out, [&](const Strike& strike) {
        const float radius = 20 + p.speed * static_cast<float>(strike.seconds);
        const auto corner = [&](int i) {
            return strike.event.to.value_or(p.center) + heading(static_cast<float>(i) * kPi / 6) * radius;
        };
        for (int i = 0; i < 12; ++i)
            addChannel({corner(i), corner(i + 1)}, {}, strike.look, strike.event.seed.fork(i), out);
    });
}

}  // namespace

Effect ringEffect() {
    return defineEffect({.name = "ring", .summary = "A widening ring", .kind = kinds::Lightning{}},
                        ringParams(), Striker::module(drawRing, locateRing));
}

}  // namespace arclight
