#include "effects/kit/lightning/strikes.hpp"

namespace arclight {
namespace {

struct BoltParams {
    StrikeParams strike;
};

void emitBolt(const BoltParams& p, const Striker& striker, const EvalContext& now, DrawList& out) {
    striker.forEachStrike(p.strike, now, out, [&](const Strike& strike) {
        p.strike.addBolt(p.strike.chordOf(strike), strike, out);
    });
}

}  // namespace

Effect boltEffect() {
    return defineEffect({.name = "bolt", .summary = "One jagged bolt between two points", .lightning = true},
                        part(&BoltParams::strike, strikeParams()), Striker::prepare<BoltParams>, emitBolt);
}

}  // namespace arclight
