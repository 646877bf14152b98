#include "effects/player/layer_player.hpp"

#include "effects/player/flashes.hpp"

namespace arclight {
namespace {

/// How long an anchor stays where the last strike was.
constexpr auto kAnchorMemory = static_cast<Tick>(20 * kTicksPerSecond);

/// No strike is dark for longer than this between two of its flashes.
constexpr auto kLongestPause = static_cast<Tick>(10 * kTicksPerSecond);

bool glows(const DrawList& list) {
    return !list.sprites().empty() || std::ranges::any_of(list.strokes(), [](const Stroke& stroke) {
        return stroke.look.brightness > 0;
    });
}

}  // namespace

void LayerPlayer::invalidate() {
    revision_ = newTrailRevision();
    knownBirth_.reset();
    trailBounds_ = {};
}

double LayerPlayer::halfLife() const {
    // Anything this short is gone by the next tick, and shorter would overflow the trail's weights.
    constexpr double kShortest = 1 / kTrailHalfLives;
    return std::max(layer().settings.trail * kTicksPerSecond, kShortest);
}

Tick LayerPlayer::trailLife(Tick shutter) const {
    return std::max(static_cast<Tick>(std::ceil(kTrailHalfLives * halfLife() - kTickSlack)), shutter);
}

LayerPlayer::Shot LayerPlayer::shotOf(LayerInPlay& playing, const FrameRequest& request) {
    const Tick tick = playing.step(request.tick);
    // A step is held just as it first showed, with all that has flashed since the one before.
    const Tick shutter =
        tick - std::min(playing.step(request.tick - request.shutter), playing.step(tick - 1));
    Shot shot{tick, shutter, playing.context.timeAt(tick)};
    shot.time.outlook = Outlook::Live;
    if (scene_.node(index).longestStep > 0) return shot;
    shot.time.fraction = request.fraction;

    // A short layer, or a keyframed flash, may come and go between two frames. Then its peak is shown.
    const auto strengthAt = [&](Tick moment) {
        scene_.work.spend(WorkBudget::kTick);
        return playing.shows(moment)
                   ? scene_.resolver.strengthOf(index, playing.queryAt(playing.context.timeAt(moment)))
                   : 0;
    };
    double toBeat = shutter > 1 ? std::max(strengthAt(tick - shutter), strengthAt(tick)) / kFlashFloor : 0;
    for (Tick moment = tick - shutter + 1; moment < tick; ++moment) {
        if (strengthAt(moment) <= toBeat) continue;
        toBeat = strengthAt(moment);
        shot.time = {moment, playing.context.timeAt(moment).repeat, 0, Outlook::Live};
    }
    return shot;
}

void LayerPlayer::emit(const FrameRequest& request, LayerFrame& out, const Play& within) {
    const LayerSettings& settings = layer().settings;
    out.list.clear(request.segmentBudget);
    out.index = index;
    out.blend = settings.blend;
    out.opacity = 1;
    out.castLight = settings.castsLight ? settings.castStrength : 0;
    out.trail.reset();
    if (scene_.effects[index].effect() == nullptr || layer().effect->info.holdsLayers) return;
    finder_.forEachPlay(index, {request.tick - request.shutter + 1, request.tick}, within,
                        [&](const Play& play) {
                            LayerInPlay playing(scene_, index, play);
                            emitPlay(playing, request, out);
                        });
}

void LayerPlayer::emitFilters(const FrameRequest& request, LayerFrame& out) {
    out.filters.clear();
    out.filterOpacity = 0;
    const Preparation& prepared = scene_.effects[index];
    if (prepared.effect() == nullptr || !prepared.shaders().hasFilters()) return;
    Tick newest = kAlways;
    finder_.forEachPlay(
        index, {request.tick - request.shutter + 1, request.tick}, kOnlyPlay, [&](const Play& play) {
            LayerInPlay playing(scene_, index, play);
            const Shot shot = shotOf(playing, request);
            if (!playing.shows(shot.time.tick)) return;
            const Query query = playing.queryAt(shot.time);
            out.filterOpacity = std::max(out.filterOpacity, scene_.resolver.opacityOf(index, query) *
                                                                presenceOf(playing, request.tick));
            if (playing.context.origin < newest) return;
            newest = playing.context.origin;
            prepared.shaders().callFilters({scene_.resolver, index, query, &scene_}, out.filters);
        });
}

float LayerPlayer::presenceOf(const LayerInPlay& playing, Tick tick) const {
    const EffectInfo& effect = layer().effect->info;
    return effect.hasEvents() || effect.holdsLayers ? 1 : playing.input().presenceAt(tick);
}

void LayerPlayer::emitPlay(LayerInPlay& playing, const FrameRequest& request, LayerFrame& out) {
    const Shot shot = shotOf(playing, request);
    const float presence = presenceOf(playing, request.tick);
    const float opacity = scene_.resolver.opacityOf(index, playing.queryAt(shot.time)) * presence;
    // Plays share one list, so each one's opacity goes into what it draws, but for what follows the filters.
    const float weight = playing.triggered() ? std::min(opacity / request.fadedLater, 1.0f) : 1;
    out.opacity = playing.triggered() ? request.fadedLater : opacity;
    if (!playing.shows(shot.time.tick) || presence == 0) return;

    if (layer().effect->info.emitter) return emitBatches(playing, shot.time, request, weight, out);

    EvalContext now = playing.at(shot.time);
    now.occluders = request.occluders;
    if (scene_.effects[index].shaders().callGenerator(
            {scene_.resolver, index, playing.queryAt(shot.time), &scene_}, generator_))
        now.shader = &generator_;
    if (request.named != nullptr) {
        now.named =
            request.named->strokesFor({shot.stepped, shot.time.fraction, shot.shutter, false}, playing.play);
    }
    drawOnCanvas(playing, now, shot.shutter, request, weight, out.list);
    if (!layer().trailed()) return;

    // A buffer would lose a strike that fades between frames, and could not end one play among others.
    // Nor can it hold paint.
    if (request.useTrails && !playing.triggered() && out.list.pen.kind != StrokeKind::Toon &&
        shot.time.tick == shot.stepped && halfLife() >= static_cast<double>(shot.shutter - 1)) {
        if (request.visible != nullptr && !trailShows(playing, shot.stepped, *request.visible)) return;
        out.trail = {revision_, halfLife(), shot.stepped,
                     static_cast<float>(std::exp2(-shot.time.fraction / halfLife()))};
    } else {
        const std::size_t first = out.list.strokes().size();
        emitTrailStrikes(playing, shot, request.visible, out.list);
        out.list.weighStrokes(first, weight);
    }
}

void LayerPlayer::drawOnCanvas(LayerInPlay& playing, const EvalContext& now, Tick shutter,
                               const FrameRequest& request, float weight, DrawList& out) {
    if (!playing.triggered() && now.toCanvas == Transform{})
        return draw(playing, now, shutter, request.visible, out);
    if (now.toCanvas.flattens()) return;
    local_.clear(request.segmentBudget - std::min(out.segmentsMade(), request.segmentBudget));
    draw(playing, now, shutter, request.visible, local_);
    out.append(local_, now.toCanvas, weight);
    scene_.work.spend(local_.segmentsMade() + local_.sprites().size(), WorkBudget::kSegment);
}

void LayerPlayer::emitBatches(LayerInPlay& playing, const Time& time, const FrameRequest& request,
                              float weight, LayerFrame& out) {
    const EvalContext now = playing.at(time);
    finder_.find(playing, now, {time.tick - playing.effect.longestFade(now).oldest(), time.tick}, events_);
    for (const Event& event : events_) {
        scene_.work.spend(WorkBudget::kPlay);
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

        if (request.named != nullptr) birth.named = request.named->strokesAt(event.born, playing.play);
        drawOnCanvas(playing, birth, 1, request, weight, out.list);
    }
}

bool LayerPlayer::trailShows(LayerInPlay& playing, Tick tick, const VisibleArea& visible) {
    const Bounds bounds = trailBounds_.at(tick, trailMemory(halfLife()), [&](Tick born) {
        Bounds all;
        const EvalContext now = playing.at(born);
        finder_.findToDraw(playing, now, {born, born}, events_);
        for (const Event& event : events_) all.add(playing.effect.bounds(event, now).through(now.toCanvas));
        return all;
    });
    return bounds.empty() || visible.shows(bounds);
}

void LayerPlayer::draw(LayerInPlay& playing, EvalContext now, Tick shutter, const VisibleArea* visible,
                       DrawList& out) {
    if (layer().effect->info.lightning && (now.intoTrail || !layer().trailed())) {
        const Fade fade = playing.effect.fade(now);
        finder_.findToDraw(playing, now, livingRange(now, fade, shutter), events_);
        weighEvents(events_, now, fade, shutter, flashes_);
        std::erase_if(flashes_, [&](const Flash& flash) {
            return visible != nullptr &&
                   !visible->shows(playing.effect.bounds(flash.event, now).through(now.toCanvas));
        });
        now.flashes = flashes_;
    }
    playing.effect.draw(now, out);
}

void LayerPlayer::emitTrailStrikes(LayerInPlay& playing, const Shot& shot, const VisibleArea* visible,
                                   DrawList& out) {
    const Tick tick = shot.time.tick;
    const Tick oldest = trailLife(shot.shutter) - 1;
    for (Tick age = playing.triggered() ? std::min(oldest, tick - playing.context.start) : oldest; age >= 0;
         --age) {
        const std::size_t first = out.strokes().size();
        emitBornAt(playing, tick - age, out, visible);
        const auto weight =
            static_cast<float>(std::exp2(-(static_cast<double>(age) + shot.time.fraction) / halfLife())) *
            trailTaper(static_cast<double>(age), halfLife());
        out.weighStrokes(first, age < shot.shutter ? std::max(weight, kFlashFloor) : weight);
    }
}

void LayerPlayer::emitBornAt(Tick tick, DrawList& out) {
    LayerInPlay playing(scene_, index, kOnlyPlay);
    emitBornAt(playing, tick, out);
}

void LayerPlayer::emitBornAt(LayerInPlay& playing, Tick tick, DrawList& out, const VisibleArea* visible) {
    scene_.work.spend(WorkBudget::kTick);
    if (!playing.shows(tick)) return;
    EvalContext now = playing.at(tick);
    if (now.toCanvas.flattens()) return;
    const std::size_t made = out.segmentsMade();
    const std::size_t first = out.strokes().size();
    now.intoTrail = true;
    draw(playing, now, 1, visible, out);
    if (now.toCanvas != Transform{}) out.moveStrokes(first, now.toCanvas, now.toCanvas.scale());
    scene_.work.spend(out.segmentsMade() - made, WorkBudget::kSegment);
}

NamedStrokes LayerPlayer::strokesAt(Tick tick, const Play& within) {
    if (scene_.effects[index].effect() == nullptr) return {};
    if (layer().trailed()) {
        // A whole trail for each batch would be far too much work.
        spare_.list.clear();
        finder_.forEachPlay(index, {tick, tick}, within, [&](const Play& play) {
            LayerInPlay playing(scene_, index, play);
            emitBornAt(playing, tick, spare_.list);
        });
    } else {
        emit({.tick = tick}, spare_, within);
        scene_.work.spend(spare_.list.segmentsMade(), WorkBudget::kSegment);
    }
    return {&spare_.list, 1};
}

NamedStrokes LayerPlayer::strokesFor(const FrameRequest& request, const Play& within) {
    if (scene_.effects[index].effect() == nullptr) return {};
    emit(request, spare_, within);
    scene_.work.spend(spare_.list.segmentsMade(), WorkBudget::kSegment);
    if (!spare_.list.strokes().empty()) return {&spare_.list, spare_.opacity};

    Tick newest = request.tick - kAnchorMemory;
    finder_.forEachPlay(index, {newest + 1, request.tick}, within, [&](const Play& play) {
        LayerInPlay playing(scene_, index, play);
        const Tick now = playing.step(request.tick);
        for (Tick tick = playing.triggered() ? std::min(now, playing.context.end - 1) : now; tick > newest;
             --tick) {
            local_.clear();
            emitBornAt(playing, tick, local_);
            if (local_.strokes().empty()) continue;
            std::swap(local_, spare_.list);
            newest = tick;
        }
    });
    return {&spare_.list, 0};
}

bool LayerPlayer::trailGlows(LayerInPlay& playing, const Shot& shot) {
    const TickRange living{shot.stepped - trailLife(shot.shutter) + 1, shot.stepped};
    if (knownBirth_ && living.contains(*knownBirth_)) return true;
    for (Tick born = living.last; born >= living.first; --born) {
        local_.clear();
        emitBornAt(playing, born, local_);
        if (!glows(local_)) continue;
        if (!playing.triggered()) knownBirth_ = born;
        return true;
    }
    return false;
}

bool LayerPlayer::lingers(LayerInPlay& playing, const FrameRequest& request) {
    const Shot shot = shotOf(playing, request);
    const Tick last =
        std::min(shot.stepped + kLongestPause, playing.triggered() ? playing.context.end : kNever);
    if (layer().effect->info.emitter) {
        finder_.find(playing, playing.at(shot.time), {shot.stepped + 1, last}, events_);
        // What is born on another layer's strokes waits for those.
        if (!events_.empty() && (request.named == nullptr || playing.triggered())) return true;
    } else if (!layer().effect->info.lightning) {
        if (playing.triggered()) {
            if (shot.stepped < playing.context.start) return true;
        } else if (playing.input().presenceAt(request.tick) == 0 || shot.stepped >= playing.context.end) {
            return false;
        } else if (request.named == nullptr) {
            return true;
        }
    } else if (layer().trailed() && playing.shows(shot.stepped) && trailGlows(playing, shot)) {
        return true;
    }

    spare_.list.clear();
    emitPlay(playing, request, spare_);
    if (layer().effect->info.lightning) {
        for (Tick tick = shot.stepped + 1; tick <= last && spare_.list.strokes().empty(); ++tick)
            emitBornAt(playing, tick, spare_.list);
        return glows(spare_.list);
    }
    // What follows a layer's strokes goes dark with them.
    if (request.named != nullptr || layer().effect->info.emitter) return glows(spare_.list);
    for (Tick tick = shot.stepped; tick <= last; ++tick) {
        if (playing.shows(tick) && scene_.resolver.strengthOf(index, playing.queryAt({tick})) > 0)
            return true;
    }
    return false;
}

bool LayerPlayer::darkFrom(const FrameRequest& request) {
    if (scene_.effects[index].effect() == nullptr || layer().effect->info.holdsLayers) return true;
    Tick delays = 0;
    for (const std::size_t root : scene_.node(index).roots) delays += tickAt(scene_.layer(root).on.delay);
    bool dark = true;
    finder_.forEachPlay(index, {request.tick, request.tick + delays}, kOnlyPlay, [&](const Play& play) {
        LayerInPlay playing(scene_, index, play);
        dark = dark && !lingers(playing, request);
    });
    return dark;
}

}  // namespace arclight
