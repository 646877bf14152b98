#include "effects/player/draw/layer_kinds.hpp"

namespace arclight {

void PlainPlayer::drawPlay(LayerInPlay& playing, const Moment& moment, const FrameRequest& request,
                           float weight, LayerFrame& out) {
    EvalContext now = playing.at(moment.time);
    now.occluders = request.occluders;
    const std::optional<ShaderCall> generator = scene_.effects[index].shaders().callGenerator(
        {scene_.resolver, index, playing.queryAt(moment.time), &scene_});
    if (generator) now.shader = &*generator;
    if (request.named != nullptr) {
        now.named = request.named->strokesFor(
            requestAt(playing, {moment.stepped, 0, moment.time.fraction}, moment.shutter), playing.play);
    }
    drawOnCanvas(playing, now, request, weight, out.list);
}

bool PlainPlayer::lingers(LayerInPlay& playing, const Moment& moment, const FrameRequest& request,
                          Tick last) {
    if (playing.triggered() && moment.stepped < playing.context.start) return true;
    if (!playing.triggered() && (presenceOf(playing, request) == 0 || moment.stepped >= playing.context.end))
        return false;
    // What follows a layer's strokes goes dark with them.
    if (request.named != nullptr) return playGlows(playing, request);
    if (!playing.triggered()) return true;
    for (Tick tick = moment.stepped; tick <= last; ++tick) {
        if (playing.shows(tick) && scene_.resolver.strengthOf(index, playing.queryAt({tick})) > 0)
            return true;
    }
    return false;
}

}  // namespace arclight
