#include "effects/player/draw/layer_kinds.hpp"

namespace arclight {

void SweepPlayer::drawPlay(LayerInPlay& playing, const Moment& moment, const FrameRequest& request,
                           float weight, LayerFrame& out) {
    EvalContext now = playing.at(moment.time);
    // Each part of it has the transform of its own time, which the effect has applied.
    now.toCanvas = {};
    drawOnCanvas(playing, now, request, weight, out.list);
}

bool SweepPlayer::lingers(LayerInPlay& playing, const Moment& moment, const FrameRequest& request,
                          Tick /*last*/) {
    // Keys that are still to come may set it moving.
    const Tick moves = std::min({playing.sweepsUntil(), playing.context.end, playing.input().stoppedAt()});
    return moment.stepped < moves || playGlows(playing, request);
}

}  // namespace arclight
