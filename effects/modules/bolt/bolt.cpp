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
    const auto periodic =
        group("Shape", toggle("periodic", &ChannelShape::periodic,
                              "Its two ends match in offset, slope and width, so that it tiles"));
    return defineEffect(
        {.name = "bolt", .summary = "One jagged bolt between two points", .kind = kinds::Lightning{}},
        part(&BoltParams::strike, strikeParams(periodic)),
        Striker::module(drawBolt, locateStrike<BoltParams>, boundBolt<BoltParams>));
}

}  // namespace arclight
