#include "effects/player/draw/flashes.hpp"
#include "effects/player/draw/layer_kinds.hpp"

namespace arclight {

void LightningPlayer::invalidateTrail() {
    revision_ = newTrailRevision();
    knownBirth_.reset();
    trailBounds_ = {};
}

double LightningPlayer::halfLife() const {
    // Anything this short is gone by the next tick, and shorter would overflow the trail's weights.
    constexpr double kShortest = 1 / kTrailHalfLives;
    return std::max(layer().settings.trail * kTicksPerSecond, kShortest);
}

Tick LightningPlayer::trailLife(Tick shutter) const {
    return std::max(static_cast<Tick>(std::ceil(kTrailHalfLives * halfLife() - kTickSlack)), shutter);
}

void LightningPlayer::drawPlay(LayerInPlay& playing, const Moment& moment, const FrameRequest& request,
                               float weight, LayerFrame& out) {
    EvalContext now = playing.at(moment.time);
    if (!layer().trailed() && !now.toCanvas.flattens())
        now.flashes = flashesAt(playing, now, moment.shutter, request.visible);
    drawOnCanvas(playing, now, request, weight, out.list);
    if (!layer().trailed()) return;

    // A buffer would lose a strike that fades between frames, and could not end one play among others.
    // Nor can it hold paint.
    if (request.useTrails && !playing.triggered() && out.list.pen.kind != StrokeKind::Toon &&
        moment.time.tick == moment.stepped && halfLife() >= static_cast<double>(moment.shutter - 1)) {
        if (request.visible != nullptr && !trailShows(playing, moment.stepped, *request.visible)) return;
        trailWork_ = &playing.work;
        out.trail = {revision_, halfLife(), moment.stepped,
                     static_cast<float>(std::exp2(-moment.time.fraction / halfLife()))};
    } else {
        const std::size_t first = out.list.strokes().size();
        emitTrailStrikes(playing, moment, request.visible, out.list);
        out.list.weighStrokes(first, weight);
    }
}

std::span<const Flash> LightningPlayer::flashesAt(LayerInPlay& playing, const EvalContext& now, Tick shutter,
                                                  const VisibleArea* visible) {
    const Fade fade = playing.effect.fade(now);
    finder_.findToDraw(playing, now, livingRange(now, fade, shutter), events_);
    weighEvents(events_, now, fade, shutter, flashes_);
    std::erase_if(flashes_, [&](const Flash& flash) {
        return visible != nullptr &&
               !visible->shows(playing.effect.bounds(flash.event, now).through(now.toCanvas));
    });
    return flashes_;
}

bool LightningPlayer::trailShows(LayerInPlay& playing, Tick tick, const VisibleArea& visible) {
    const Bounds bounds = trailBounds_.at(tick, trailMemory(halfLife()), [&](Tick born) {
        Bounds all;
        const EvalContext now = playing.at(born);
        finder_.findToDraw(playing, now, {born, born}, events_);
        for (const Event& event : events_) all.add(playing.effect.bounds(event, now).through(now.toCanvas));
        return all;
    });
    return bounds.empty() || visible.shows(bounds);
}

void LightningPlayer::emitTrailStrikes(LayerInPlay& playing, const Moment& moment, const VisibleArea* visible,
                                       DrawList& out) {
    const Tick tick = moment.time.tick;
    const Tick oldest = trailLife(moment.shutter) - 1;
    for (Tick age = playing.triggered() ? std::min(oldest, tick - playing.context.start) : oldest; age >= 0;
         --age) {
        const std::size_t first = out.strokes().size();
        emitBornAt(playing, tick - age, out, visible);
        const auto weight =
            static_cast<float>(std::exp2(-(static_cast<double>(age) + moment.time.fraction) / halfLife())) *
            trailTaper(static_cast<double>(age), halfLife());
        out.weighStrokes(first, age < moment.shutter ? std::max(weight, kFlashFloor) : weight);
    }
}

void LightningPlayer::emitBornAt(Tick tick, DrawList& out) {
    LayerInPlay playing(scene_, index, kOnlyPlay, *trailWork_);
    emitBornAt(playing, tick, out);
}

void LightningPlayer::emitBornAt(LayerInPlay& playing, Tick tick, DrawList& out, const VisibleArea* visible) {
    playing.work.spend(WorkBudget::kTick);
    if (!playing.shows(tick)) return;
    EvalContext now = playing.at(tick);
    if (now.toCanvas.flattens()) return;
    const std::size_t made = out.segmentsMade();
    const std::size_t first = out.strokes().size();
    now.intoTrail = true;
    now.flashes = flashesAt(playing, now, 1, visible);
    playing.effect.draw(now, out);
    if (now.toCanvas != Transform{}) out.moveStrokes(first, now.toCanvas, now.toCanvas.scale());
    playing.work.spend(out.segmentsMade() - made, WorkBudget::kSegment);
}

NamedStrokes LightningPlayer::strokesAt(const FrameRequest& request, const Play& within) {
    if (scene_.effects[index].effect() == nullptr) return {};
    if (layer().trailed()) {
        // A whole trail for each batch would be far too much work.
        spare_.list.clear();
        finder_.forEachPlay(index, {request.tick, request.tick}, within, request.work, [&](const Play& play) {
            LayerInPlay playing(scene_, index, play, request.work);
            emitBornAt(playing, request.tick, spare_.list);
        });
    } else {
        emit(request, spare_, within);
        request.work.spend(spare_.list.segmentsMade(), WorkBudget::kSegment);
    }
    return {&spare_.list, 1};
}

NamedStrokes LightningPlayer::strokesFor(const FrameRequest& request, const Play& within) {
    // How long an anchor stays where the last strike was.
    constexpr auto kAnchorMemory = static_cast<Tick>(20 * kTicksPerSecond);
    if (scene_.effects[index].effect() == nullptr) return {};
    emit(request, spare_, within);
    request.work.spend(spare_.list.segmentsMade(), WorkBudget::kSegment);
    if (!spare_.list.strokes().empty()) return {&spare_.list, spare_.opacity};

    Tick newest = request.tick - kAnchorMemory;
    finder_.forEachPlay(index, {newest + 1, request.tick}, within, request.work, [&](const Play& play) {
        LayerInPlay playing(scene_, index, play, request.work);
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

bool LightningPlayer::trailGlows(LayerInPlay& playing, const Moment& moment) {
    const TickRange living{moment.stepped - trailLife(moment.shutter) + 1, moment.stepped};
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

bool LightningPlayer::lingers(LayerInPlay& playing, const Moment& moment, const FrameRequest& request,
                              Tick last) {
    if (layer().trailed() && playing.shows(moment.stepped) && trailGlows(playing, moment)) return true;
    if (playGlows(playing, request)) return true;
    for (Tick tick = moment.stepped + 1; tick <= last && spare_.list.strokes().empty(); ++tick)
        emitBornAt(playing, tick, spare_.list);
    return glows(spare_.list);
}

}  // namespace arclight
