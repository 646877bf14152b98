#include "effects/kit/lightning/strikes.hpp"

namespace arclight {
namespace {

struct BoltParams {
    StrikeParams strike;
};

void drawBolt(const BoltParams& p, Striker& striker, const EvalContext& now, DrawList& out) {
    striker.forEachStrike(p.strike.look, now, out, [&](const Strike& strike) {
        p.strike.addBolt(p.strike.chordOf(strike.event), strike, out);
    });
}

}  // namespace

Effect boltEffect() {
    return defineEffect({.name = "bolt", .summary = "One jagged bolt between two points", .lightning = true},
                        part(&BoltParams::strike, strikeParams()),
                        Striker::module(drawBolt, locateStrike<BoltParams>, boundBolt<BoltParams>));
}

}  // namespace arclight
