#include "effects/player/draw/layer_player.hpp"

#include "effects/kit/scratch.hpp"
#include "effects/player/draw/flashes.hpp"

namespace arclight {

bool glows(const DrawList& list) {
    return !list.sprites().empty() || std::ranges::any_of(list.strokes(), [](const Stroke& stroke) {
        return stroke.look.brightness > 0;
    });
}

LayerPlayer::Moment LayerPlayer::momentOf(LayerInPlay& playing, const FrameRequest& request) {
    const Tick tick = playing.step(request.tick);
    // A step is held just as it first showed, with all that has flashed since the one before.
    const Tick shutter =
        tick - std::min(playing.step(request.tick - request.shutter), playing.step(tick - 1));
    Moment moment{tick, shutter, playing.context.timeAt(tick)};
    moment.time.overrides = OverrideView::Live;
    if (scene_.node(index).longestStep > 0) return moment;
    moment.time.fraction = request.fraction;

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
    finder_.forEachPlay(index, {request.tick - request.shutter + 1, request.tick}, within, request.work,
                        [&](const Play& play) {
                            LayerInPlay playing(scene_, index, play, request.work);
                            emitPlay(playing, request, out);
                        });
}

void LayerPlayer::emitFilters(const FrameRequest& request, LayerFrame& out) {
    out.filters.clear();
    out.filterOpacity = 0;
    const Preparation& prepared = scene_.effects[index];
    if (layer().filters.empty() || prepared.effect() == nullptr || !prepared.shaders().hasFilters()) return;
    Tick newest = kAlways;
    finder_.forEachPlay(
        index, {request.tick - request.shutter + 1, request.tick}, kOnlyPlay, request.work,
        [&](const Play& play) {
            LayerInPlay playing(scene_, index, play, request.work);
            const Moment moment = momentOf(playing, request);
            if (!playing.shows(moment.time.tick)) return;
            const Query query = playing.queryAt(moment.time);
            out.filterOpacity = std::max(out.filterOpacity, scene_.resolver.opacityOf(index, query) *
                                                                presenceOf(playing, request.tick));
            if (playing.context.origin < newest) return;
            newest = playing.context.origin;
            prepared.shaders().callFilters({scene_.resolver, index, query, &scene_}, out.filters);
        });
}

float LayerPlayer::presenceOf(const LayerInPlay& playing, Tick tick) const {
    const EffectInfo& effect = layer().effect->info;
    return effect.hasEvents() || effect.isGroup() ? 1 : playing.input().presenceAt(tick);
}

void LayerPlayer::emitPlay(LayerInPlay& playing, const FrameRequest& request, LayerFrame& out) {
    const Moment moment = momentOf(playing, request);
    const float presence = presenceOf(playing, request.tick);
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
    spare_.list.clear();
    emitPlay(playing, request, spare_);
    return glows(spare_.list);
}

bool LayerPlayer::darkFrom(const FrameRequest& request) {
    // No strike is dark for longer than this between two of its flashes.
    constexpr auto kLongestPause = static_cast<Tick>(10 * kTicksPerSecond);
    if (!draws()) return true;
    Tick delays = 0;
    for (const std::size_t root : scene_.node(index).roots) delays += tickAt(scene_.layer(root).on.delay);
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
