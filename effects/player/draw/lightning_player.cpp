#include "effects/kit/scratch.hpp"
#include "effects/player/draw/flashes.hpp"
#include "effects/player/draw/layer_kinds.hpp"

namespace arclight {
namespace {

/// The lists that one look at a layer fills.
struct Findings {
    std::vector<Event> events;
    std::vector<Flash> flashes;
};

/// With a latch, an older strike may have a longer life than the layer has now.
Fade longestFadeAt(LayerInPlay& playing, const EvalContext& now) {
    return playing.latches() ? playing.effect.longestFade(now) : playing.effect.fade(now);
}

}  // namespace

void LightningPlayer::invalidateTrail() {
    revision_ = newTrailRevision();
    trailBounds_ = {};
}

void LightningPlayer::followPast() {
    if (!scene_.past.changedSince(seen_)) return;
    for (Memo<DrawList>& memo : born_) memo.playAndTick.reset();
    for (Memo<Shown>& memo : shown_) memo.playAndTick.reset();
    bounds_ = {};
    brightest_ = lastBirth_ = {};
    living_.forget();
}

double LightningPlayer::halfLife() const {
    // Anything this short is gone by the next tick, and shorter would overflow the trail's weights.
    constexpr double kShortest = 1 / kTrailHalfLives;
    return std::max(layer().settings.trail * kTicksPerSecond, kShortest);
}

Tick LightningPlayer::trailLife(Tick shutter) const {
    return std::max(static_cast<Tick>(std::ceil(kTrailHalfLives * halfLife() - kTickSlack)), shutter);
}

template <class Visit>
void LightningPlayer::forGlowing(LayerInPlay& playing, EvalContext& now, Tick shutter, const Sight& sight,
                                 Visit visit) {
    const Fade longest = longestFadeAt(playing, now);
    const Scratch<Findings> found;
    std::vector<Flash>& flashes = found->flashes;
    finder_.findToDraw(playing, now, livingRange(now, longest, shutter), found->events);
    if (!found->events.empty()) now.named = finder_.edges.edgesFor(playing, now.time);
    playing.forEachStrike(found->events, now, [&](std::span<const Event> events, EvalContext& own) {
        const Transform seen = sight.view != nullptr
                                   ? sight.view->of(playing.toSpace(own.toCanvas, own.time.tick))
                                   : own.toCanvas;
        weighEvents(events, own, own.onlyFlashes ? playing.effect.fade(own) : longest, shutter, flashes);
        std::erase_if(flashes, [&](const Flash& flash) {
            return sight.visible != nullptr &&
                   !sight.visible->shows(playing.effect.bounds(flash.event, own).through(seen));
        });
        own.flashes = flashes;
        visit(own, seen);
    });
}

void LightningPlayer::drawPlay(LayerInPlay& playing, const Moment& moment, const FrameRequest& request,
                               float weight, LayerFrame& out) {
    EvalContext now = playing.at(moment.time);
    if (!layer().trailed()) {
        forGlowing(playing, now, moment.shutter, {request.visible},
                   [&](const EvalContext& own, const Transform&) {
                       drawOnCanvas(playing, own, request, weight, out.list);
                   });
        return keepShown(playing, moment, request, out.list);
    }
    drawOnCanvas(playing, now, request, weight, out.list);
    const std::optional<SpaceView> view = playing.viewAt(now);

    // A buffer would lose a strike that fades between frames, and could not end one play among others.
    // Nor can it hold paint, strikes that move over the canvas, or how remote each is.
    const Pen& pen = out.list.pen;
    const bool remote = pen.remote || scene_.resolver.remotenessVaries(index);
    if (request.useTrails && !view && !playing.triggered() && pen.kind != StrokeKind::Toon && !remote &&
        moment.time.tick == moment.stepped && halfLife() >= static_cast<double>(moment.shutter - 1)) {
        if (request.visible != nullptr && !trailShows(playing, moment.stepped, *request.visible)) return;
        trailWork_ = &playing.work;
        out.trail = {revision_, halfLife(), moment.stepped,
                     static_cast<float>(std::exp2(-moment.time.fraction / halfLife()))};
    } else {
        const std::size_t first = out.list.strokes().size();
        emitTrailStrikes(playing, moment, {request.visible, view ? &*view : nullptr}, out.list);
        out.list.weighStrokes(first, weight);
    }
}

Bounds LightningPlayer::boundsAt(LayerInPlay& playing, Tick tick) {
    followPast();
    Memo<Bounds>& memo = bounds_[static_cast<std::size_t>(tick & 1)];
    if (memo.playAndTick == std::pair(playing.context.play, tick)) return memo.value;

    Bounds all;
    const Scratch<Findings> found;
    EvalContext now = playing.at(tick);
    finder_.findToDraw(
        playing, now,
        layer().trailed() ? TickRange{tick, tick} : livingRange(now, longestFadeAt(playing, now), 1),
        found->events);
    if (!found->events.empty()) now.named = finder_.edges.edgesFor(playing, now.time);
    playing.forEachStrike(found->events, now, [&](std::span<const Event> events, const EvalContext& own) {
        for (const Event& event : events) all.add(playing.effect.bounds(event, own).through(own.toCanvas));
    });
    playing.keep(tick);
    memo = {{{playing.context.play, tick}}, all};
    return all;
}

Bounds LightningPlayer::boundsAt(const FrameRequest& request, const Play& within) {
    Bounds all;
    if (scene_.effects[index].effect() == nullptr) return all;
    finder_.forEachPlay(index, {request.tick, request.tick}, within, request.work, [&](const Play& play) {
        LayerInPlay playing(scene_, index, play, request.work);
        const Tick tick = playing.context.pace.toOwn(request.time()).tick;
        all.add(boundsAt(playing, layer().trailed() ? tick : playing.step(tick)));
    });
    return all;
}

bool LightningPlayer::trailShows(LayerInPlay& playing, Tick tick, const VisibleArea& visible) {
    const Bounds bounds = trailBounds_.at(tick, trailMemory(halfLife()), [&](TickRange range) {
        Bounds all;
        for (Tick born = range.first; born <= range.last; ++born) all.add(boundsAt(playing, born));
        return all;
    });
    return bounds.empty() || visible.shows(bounds);
}

void LightningPlayer::emitTrailStrikes(LayerInPlay& playing, const Moment& moment, const Sight& sight,
                                       DrawList& out) {
    const Tick tick = moment.time.tick;
    const Tick oldest = trailLife(moment.shutter) - 1;
    for (Tick age = playing.triggered() ? std::min(oldest, tick - playing.context.start) : oldest; age >= 0;
         --age) {
        const std::size_t first = out.strokes().size();
        emitBornAt(playing, tick - age, out, sight);
        const float weight = trailWeight(age, moment.time.fraction, halfLife());
        out.weighStrokes(first, age < moment.shutter ? std::max(weight, kFlashFloor) : weight);
    }
}

void LightningPlayer::emitBornAt(Tick tick, DrawList& out) {
    LayerInPlay playing(scene_, index, kOnlyPlay, *trailWork_);
    emitBornAt(playing, tick, out);
}

void LightningPlayer::emitBornAt(LayerInPlay& playing, Tick tick, DrawList& out, const Sight& sight) {
    playing.work.spend(WorkBudget::kTick);
    if (!playing.shows(tick)) return;
    EvalContext now = playing.at(tick);
    const std::size_t made = out.segmentsMade();
    now.intoTrail = true;
    forGlowing(playing, now, 1, sight, [&](const EvalContext& own, const Transform& seen) {
        if (seen.flattens()) return;
        const std::size_t first = out.strokes().size();
        playing.effect.draw(own, out);
        if (seen != Transform{}) out.moveStrokes(first, seen, seen.scale());
    });
    playing.work.spend(out.segmentsMade() - made, WorkBudget::kSegment);
}

const DrawList& LightningPlayer::bornAt(LayerInPlay& playing, Tick tick) {
    followPast();
    Memo<DrawList>& memo = born_[static_cast<std::size_t>(tick & 1)];
    if (memo.playAndTick == std::pair(playing.context.play, tick)) return memo.value;
    memo.playAndTick.reset();
    memo.value.clear();
    emitBornAt(playing, tick, memo.value);
    playing.keep(tick);
    memo.playAndTick = {playing.context.play, tick};
    return memo.value;
}

void LightningPlayer::emitLiving(const TrailState& state, float step, DrawList& out) {
    followPast();
    LayerInPlay playing(scene_, index, kOnlyPlay, *trailWork_);
    living_.emit(state, trailLife(1), step, out,
                 [&](Tick tick) -> const DrawList& { return bornAt(playing, tick); });
}

void LightningPlayer::keepShown(LayerInPlay& playing, const Moment& moment, const FrameRequest& request,
                                const DrawList& list) {
    if (!followed_ || playing.triggered() || request.visible != nullptr || moment.time.fraction != 0 ||
        request.shutter * playing.context.pace.rate != 1)
        return;
    followPast();
    const Tick tick = playing.context.pace.toOwn(request.time()).tick;
    playing.keep(tick);
    Memo<Shown>& memo = shown_[static_cast<std::size_t>(tick & 1)];
    memo.playAndTick = {0, tick};
    memo.value.list = list;
    memo.value.version = scene_.resolver.version();
}

NamedStrokes LightningPlayer::strokesAt(const FrameRequest& request, const Play& within) {
    if (scene_.effects[index].effect() == nullptr) return {};
    if (!layer().trailed()) {
        followPast();
        followed_ = true;
        const Time own = scene_.clocks().paceOf(index, kOnlyPlay).toOwn(request.time());
        const Memo<Shown>& memo = shown_[static_cast<std::size_t>(own.tick & 1)];
        if (memo.playAndTick == std::pair(std::uint64_t{0}, own.tick) && own.fraction == 0 &&
            memo.value.version == scene_.resolver.version())
            return {&memo.value.list, 1};
        emit(request, spare(), within);
        request.work.spend(spare().list.segmentsMade(), WorkBudget::kSegment);
        return {&spare().list, 1};
    }
    // A whole trail for each batch would be far too much work.
    const DrawList* list = &spare().list;
    spare().list.clear();
    finder_.forEachPlay(index, {request.tick, request.tick}, within, request.work, [&](const Play& play) {
        LayerInPlay playing(scene_, index, play, request.work);
        const Tick tick = playing.context.pace.toOwn(request.time()).tick;
        if (playing.triggered()) return emitBornAt(playing, tick, spare().list);
        list = &bornAt(playing, tick);
    });
    return {list, 1};
}

void LightningPlayer::emitBrightest(LayerInPlay& playing, const TrailState& state, DrawList& out) {
    followPast();
    // All strikes fade at one rate, so the brightest stays so until a new one outshines it, or it ends.
    const Tick oldest = state.tick - trailLife(1) + 1;
    Search search = brightest_;
    if (search.until > state.tick || search.until < oldest) search = {oldest - 1};
    if (search.found && *search.found < oldest) search = {oldest - 1};
    while (search.until < state.tick) {
        for (const Stroke& stroke : bornAt(playing, ++search.until).strokes()) {
            const double age = static_cast<double>(search.until - search.found.value_or(search.until));
            if (stroke.look.brightness >= search.brightness * std::exp2(-age / state.halfLife))
                search = {search.until, search.until, stroke.look.brightness};
        }
    }
    brightest_ = search;
    if (!search.found) return;
    const std::size_t first = out.strokes().size();
    const DrawList& born = bornAt(playing, *search.found);
    out.copyStrokes(born, born.strokes());
    out.weighStrokes(first, trailWeight(state.tick - *search.found, 0, state.halfLife) * state.fade);
}

std::optional<Tick> LightningPlayer::lastBirth(LayerInPlay& playing, Tick after, Tick tick) {
    followPast();
    // Only the one play of an untriggered layer goes on from its last search.
    const bool goesOn =
        !playing.triggered() && lastBirth_.until <= tick && (lastBirth_.found || lastBirth_.since <= after);
    Search search = goesOn ? lastBirth_ : Search{};
    if (!goesOn || search.until < after) search = {.until = after, .since = after};
    for (Tick born = tick; born > search.until; --born) {
        if (!glows(bornAt(playing, born))) continue;
        search.found = born;
        break;
    }
    search.until = tick;
    if (!playing.triggered()) lastBirth_ = search;
    return search.found > after ? search.found : std::nullopt;
}

NamedStrokes LightningPlayer::strokesFor(const FrameRequest& request, const Play& within) {
    // How long an anchor stays where the last strike was.
    constexpr double kAnchorMemory = 20 * kTicksPerSecond;
    if (scene_.effects[index].effect() == nullptr) return {};

    emit(request, spare(), within);
    if (const std::optional<TrailState>& trail = spare().trail) {
        LayerInPlay playing(scene_, index, kOnlyPlay, request.work);
        emitBrightest(playing, *trail, spare().list);
    }
    request.work.spend(spare().list.segmentsMade(), WorkBudget::kSegment);
    if (!spare().list.strokes().empty()) return {&spare().list, spare().opacity};

    double newest = request.time().exact() - kAnchorMemory / scene_.node(index).pace.rate;
    finder_.forEachPlay(index, {wholeTicks(newest), request.tick}, within, request.work,
                        [&](const Play& play) {
                            LayerInPlay playing(scene_, index, play, request.work);
                            const Pace& pace = playing.context.pace;
                            const Tick now = playing.shownAt(request.time()).tick;
                            const std::optional<Tick> born =
                                lastBirth(playing, pace.tickAt(newest),
                                          playing.triggered() ? std::min(now, playing.context.end - 1) : now);
                            if (!born) return;
                            newest = pace.real(static_cast<double>(*born));
                            spare().list = bornAt(playing, *born);
                        });
    return {&spare().list, 0};
}

bool LightningPlayer::lingers(LayerInPlay& playing, const Moment& moment, const FrameRequest& request,
                              Tick last) {
    EvalContext now = playing.at(moment.time);
    if (playing.shows(moment.stepped) && layer().trailed()) {
        if (lastBirth(playing, moment.stepped - trailLife(moment.shutter), moment.stepped)) return true;
    } else if (playing.shows(moment.time.tick)) {
        // A strike that has not yet lived out its life lingers, and there is no need to make it.
        bool living = false;
        forGlowing(playing, now, moment.shutter, {}, [&](const EvalContext& own, const Transform&) {
            living =
                living || std::ranges::any_of(own.flashes, [&](const Flash& flash) {
                    return flash.event.kind != EventKind::Quiet &&
                           playing.effect.locate(flash.event, own).value_or(Impact{.strength = 0}).strength >
                               0;
                });
        });
        if (living) return true;
    }
    if (playGlows(playing, request)) return true;

    const Scratch<std::vector<Event>> coming;
    finder_.find(playing, now, {moment.stepped + 1, last}, *coming);
    return std::ranges::any_of(*coming, [&](const Event& event) {
        const Tick tick = std::max(event.tick, moment.stepped + 1);
        if (event.kind == EventKind::Steady && playing.input().presenceAt(tick) == 0) return false;
        spare().list.clear();
        emitBornAt(playing, tick, spare().list);
        return glows(spare().list);
    });
}

}  // namespace arclight
