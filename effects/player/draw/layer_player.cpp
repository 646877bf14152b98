#include "effects/player/draw/layer_player.hpp"

#include "effects/kit/scratch.hpp"
#include "effects/player/draw/flashes.hpp"

namespace arclight {

bool glows(const DrawList& list) {
    return !list.sprites().empty() || !list.swaths().empty() ||
           std::ranges::any_of(list.strokes(),
                               [](const Stroke& stroke) { return stroke.look.brightness > 0; });
}

LayerPlayer::Moment LayerPlayer::momentOf(LayerInPlay& playing, const FrameRequest& request) {
    const Time shown = playing.shownAt(request.time());
    const Tick tick = shown.tick;
    const Tick before = playing.context.pace.tickAt(request.time().exact() - request.shutter);
    // A step is held just as it first showed, with all that has flashed since the one before.
    const Tick shutter = tick - std::min(playing.step(before), playing.step(tick - 1));
    Moment moment{tick, shutter, shown};
    if (scene_.node(index).longestStep > 0) return moment;

    // A short layer, or a keyframed flash, may come and go between two frames. Then its peak is shown.
    const auto strengthAt = [&](Tick candidate) {
        playing.work.spend(WorkBudget::kTick);
        return playing.shows(candidate)
                   ? scene_.resolver.strengthOf(index, playing.queryAt(playing.context.timeAt(candidate)))
                   : 0;
    };
    double toBeat = shutter > 1 ? std::max(strengthAt(tick - shutter), strengthAt(tick)) / kFlashFloor : 0;
    for (Tick candidate = tick - shutter + 1; candidate < tick; ++candidate) {
        if (strengthAt(candidate) <= toBeat) continue;
        toBeat = strengthAt(candidate);
        moment.time = {candidate, playing.context.timeAt(candidate).repeat, 0, OverrideView::Live};
    }
    return moment;
}

void LayerPlayer::emit(const FrameRequest& request, LayerFrame& out, const Play& within) {
    const LayerSettings& settings = layer().settings;
    out.list.clear(request.segmentBudget);
    out.index = index;
    out.blend = settings.blend;
    out.opacity = 1;
    out.castLight = settings.castsLight ? settings.castStrength : 0;
    out.trail.reset();
    if (!draws()) return;
    finder_.forEachPlay(index, request.span(), within, request.work, [&](const Play& play) {
        LayerInPlay playing(scene_, index, play, request.work);
        emitPlay(playing, request, out);
    });
}

template <class Visit>
void LayerPlayer::forEachShown(const FrameRequest& request, Visit visit) {
    if (scene_.effects[index].effect() == nullptr) return;
    finder_.forEachPlay(index, request.span(), kOnlyPlay, request.work, [&](const Play& play) {
        LayerInPlay playing(scene_, index, play, request.work);
        const Moment moment = momentOf(playing, request);
        if (playing.shows(moment.time.tick)) visit(playing, moment);
    });
}

void LayerPlayer::emitFilters(const FrameRequest& request, LayerFrame& out) {
    out.filters.clear();
    const LayerShaders& shaders = scene_.effects[index].shaders();
    if (!shaders.hasFilters()) return;
    Tick newest = kAlways;
    forEachShown(request, [&](const LayerInPlay& playing, const Moment& moment) {
        if (playing.context.origin < newest) return;
        newest = playing.context.origin;
        shaders.callFilters({scene_.resolver, index, playing.queryAt(moment.time), &scene_}, out.filters);
    });
}

float LayerPlayer::greatestOpacity(const FrameRequest& request) {
    float most = 0;
    forEachShown(request, [&](const LayerInPlay& playing, const Moment& moment) {
        most = std::max(most, scene_.resolver.opacityOf(index, playing.queryAt(moment.time)) *
                                  presenceOf(playing, request));
    });
    return most;
}

FrameRequest LayerPlayer::requestAt(const LayerInPlay& playing, const Time& time, Tick shutter) {
    const Pace& pace = playing.context.pace;
    const Time real = pace.toReal(time);
    return {playing.work, real.tick, real.fraction, static_cast<double>(shutter) / pace.rate};
}

float LayerPlayer::presenceOf(const LayerInPlay& playing, const FrameRequest& request) const {
    // A mask that is not seen must outlast the sparks that it masks.
    const bool fades = layer().effect->info.isPlain() && !playing.triggered() && scene_.node(index).seen;
    return fades ? scene_.input.presenceAt(request.tick) : 1;
}

void LayerPlayer::emitPlay(LayerInPlay& playing, const FrameRequest& request, LayerFrame& out) {
    const Moment moment = momentOf(playing, request);
    const float presence = presenceOf(playing, request);
    const float opacity = scene_.resolver.opacityOf(index, playing.queryAt(moment.time)) * presence;
    // Plays share one list, so each one's opacity goes into what it draws, but for what follows the filters.
    const float weight = playing.triggered() ? std::min(opacity / request.fadedLater, 1.0f) : 1;
    out.opacity = playing.triggered() ? request.fadedLater : opacity;
    if (playing.shows(moment.time.tick) && presence > 0) drawPlay(playing, moment, request, weight, out);
}

void LayerPlayer::drawOnCanvas(LayerInPlay& playing, const EvalContext& now, const FrameRequest& request,
                               float weight, DrawList& out) {
    // A ribbon is never drawn sharper than this many pixels.
    constexpr float kFinestBend = 2;
    out.finest = kFinestBend * request.pixel / request.detail;
    if (!playing.triggered() && now.toCanvas == Transform{}) return playing.effect.draw(now, out);
    if (now.toCanvas.flattens()) return;
    const Scratch<DrawList> scratch;
    DrawList& local = *scratch;
    local.clear(request.segmentBudget - std::min(out.segmentsMade(), request.segmentBudget));
    local.finest = out.finest / now.toCanvas.scale();
    playing.effect.draw(now, local);
    out.append(local, now.toCanvas, weight);
    playing.work.spend(local.segmentsMade() + local.sprites().size(), WorkBudget::kSegment);
}

bool LayerPlayer::playGlows(LayerInPlay& playing, const FrameRequest& request) {
    spare().list.clear();
    emitPlay(playing, request, spare());
    return glows(spare().list);
}

bool LayerPlayer::darkFrom(const FrameRequest& request) {
    // No strike is dark for longer than this between two of its flashes.
    constexpr auto kLongestPause = static_cast<Tick>(10 * kTicksPerSecond);
    if (!draws() || !scene_.node(index).seen) return true;
    const Tick delays = finder_.delaysOf(index);
    bool dark = true;
    finder_.forEachPlay(
        index, {request.tick, request.tick + delays}, kOnlyPlay, request.work, [&](const Play& play) {
            LayerInPlay playing(scene_, index, play, request.work);
            if (!dark) return;
            const Moment moment = momentOf(playing, request);
            const Tick last =
                std::min(moment.stepped + kLongestPause, playing.triggered() ? playing.context.end : kNever);
            dark = !lingers(playing, moment, request, last);
        });
    return dark;
}

}  // namespace arclight
