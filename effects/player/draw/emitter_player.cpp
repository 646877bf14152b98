#include "effects/player/draw/layer_kinds.hpp"

namespace arclight {

void EmitterPlayer::drawPlay(LayerInPlay& playing, const Moment& moment, const FrameRequest& request,
                             float weight, LayerFrame& out) {
    const Time& time = moment.time;
    const EvalContext now = playing.at(time);
    finder_.find(playing, now, {time.tick - playing.effect.longestFade(now).oldest(), time.tick}, events_);
    for (const Event& event : events_) {
        playing.work.spend(WorkBudget::kPlay);
        EvalContext birth = playing.at(event.born);
        birth.castLight = out.castLight;
        Flash batch{.event = event, .age = time.tick - event.tick, .fraction = time.fraction};
        batch.event.localise(birth.toCanvas);
        if (batch.age > playing.effect.fade(birth).oldest()) continue;
        if (event.cause == Cause::Flow && !birth.toCanvas.flattens()) {
            const Transform later = scene_.resolver.toCanvas(index, playing.queryAt(birth.time.closing()));
            if (later != birth.toCanvas) birth.drift = birth.toCanvas.inverse() * later;
        }
        if (request.visible != nullptr &&
            !request.visible->shows(playing.effect.bounds(batch.event, birth).through(birth.toCanvas)))
            continue;

        birth.flashes = {&batch, 1};
        if (request.named != nullptr)
            birth.named = request.named->strokesAt({playing.work, event.born}, playing.play);
        drawOnCanvas(playing, birth, request, weight, out.list);
    }
}

bool EmitterPlayer::lingers(LayerInPlay& playing, const Moment& moment, const FrameRequest& request,
                            Tick last) {
    finder_.find(playing, playing.at(moment.time), {moment.stepped + 1, last}, events_);
    // Particles that are born on another layer's strokes wait for those.
    if (!events_.empty() && (request.named == nullptr || playing.triggered())) return true;
    return playGlows(playing, request);
}

}  // namespace arclight
