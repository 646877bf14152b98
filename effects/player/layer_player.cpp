#include "effects/player/layer_player.hpp"

#include <atomic>

#include "effects/player/flashes.hpp"

namespace arclight {
namespace {

/// An edit that needs no slow work done again is ready within this, and so shows on the next frame.
constexpr std::chrono::milliseconds kQuickPreparation{10};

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

LayerPlayer::LayerPlayer(Layer layer, const LayerContext& context, const Assets& assets,
                         const InputLog& input, WorkBudget& work, Preparing preparing)
    : layer_(std::move(layer)), context_(context), resolver_(layer_), input_(input), work_(work) {
    invalidate();
    if (!layer_.settings.enabled) return;
    if (preparing == Preparing::InBackground && layer_.effect->info.slow) {
        pending_ = std::make_unique<BackgroundPreparation>(layer_, context_, assets);
        collect(kQuickPreparation);
    } else {
        prepared_ = prepareLayer(layer_, context_, assets);
    }
}

LayerPlayer::LayerPlayer(const LayerPlayer& model, const InputLog& input, WorkBudget& work)
    : layer_(model.layer_),
      context_(model.context_),
      resolver_(model.resolver_),
      input_(input),
      work_(work),
      prepared_{model.prepared_.effect ? model.prepared_.effect->clone() : nullptr, model.prepared_.fault,
                model.prepared_.warnings} {
    invalidate();
}

void LayerPlayer::vary(std::uint32_t variant) {
    if (variant != 0) context_.random = context_.random.fork("take").fork(variant);
}

void LayerPlayer::inheritState(LayerPlayer& before) {
    manual = before.manual;
    if (before.layer_.effect != layer_.effect) return;
    if (busy()) {
        // Until then it plays on as it was.
        prepared_.effect = std::move(before.prepared_.effect);
        stale_ = before.stale_ ? before.stale_ : before.resolver_;
    }
    steeredOpacity_ = before.steeredOpacity_;
    resolver_.inheritState(before.resolver_);
}

void LayerPlayer::steer(const LiveChange& change, Tick tick, Tick openTick) {
    if (change.address) {
        resolver_.set(*change.address, change.value, tick, openTick);
    } else {
        steeredOpacity_ = static_cast<float>(std::get<double>(change.value));
    }
}

Layer LayerPlayer::steeredLayer(const KeyFilter& picks) const {
    Layer steered = layer_;
    if (steeredOpacity_ && picks(kOpacityTrack)) steered.settings.opacity = *steeredOpacity_;
    for (std::size_t i = 0; i < layer_.effect->schema.size(); ++i) {
        if (picks(layer_.effect->schema[i].key)) resolver_.writeNewest(i, steered.params);
    }
    return steered;
}

void LayerPlayer::releaseSteering(const KeyFilter& picks) {
    if (picks(kOpacityTrack)) steeredOpacity_.reset();
    for (std::size_t i = 0; i < layer_.effect->schema.size(); ++i) {
        if (picks(layer_.effect->schema[i].key) && resolver_.release(i)) invalidate();
    }
}

bool LayerPlayer::trailGlowsAt(Tick tick, Tick shutter) {
    const Tick oldest = tick - trailLife(shutter) + 1;
    if (knownBirth_ && *knownBirth_ >= oldest && *knownBirth_ <= tick) return true;
    for (Tick born = tick; born >= oldest; --born) {
        spare_.list.clear();
        emitBornAt(born, spare_.list);
        if (!glows(spare_.list)) continue;
        knownBirth_ = born;
        return true;
    }
    return false;
}

bool LayerPlayer::darkFrom(Tick tick, Tick shutter) {
    if (!prepared_.effect) return true;
    if (!layer_.effect->info.lightning) return input_.presenceAt(tick) == 0 || tick >= context_.end;
    if (trailed() && showsAt(tick) && trailGlowsAt(tick, shutter)) return false;
    emit({.tick = tick, .shutter = shutter}, spare_);
    for (Tick ahead = 1; ahead <= kLongestPause && spare_.list.strokes().empty(); ++ahead)
        emitBornAt(tick + ahead, spare_.list);
    return !glows(spare_.list);
}

EvalContext LayerPlayer::contextAt(Tick tick) {
    return {context_.timeAt(tick), context_, stale_ ? *stale_ : resolver_, input_, work_};
}

void LayerPlayer::findEvents(const EvalContext& now, TickRange range) {
    events_.clear();
    prepared_.effect->events(now, range, events_);
    std::erase_if(events_, [&](const Event& event) {
        return (manual && event.cause == Cause::Schedule) ||
               (event.born >= input_.stoppedAt && event.kind != EventKind::Steady);
    });
    for (Event& event : events_) {
        const Tick repeat = context_.timeAt(event.born).repeat;
        event.id = static_cast<std::uint32_t>(Random(event.seed).fork(repeat).bits());
    }
}

std::span<const Impact> LayerPlayer::impactsAt(Tick tick) {
    impacts_.clear();
    if (!prepared_.effect || !context_.spans(tick)) return impacts_;
    const EvalContext now = contextAt(tick);
    findEvents(now, {tick, tick});
    for (const Event& event : events_) {
        if (event.kind != EventKind::Strike && event.kind != EventKind::Hop &&
            event.kind != EventKind::Restrike)
            continue;
        if (const auto impact = prepared_.effect->locate(event, now))
            impacts_.emplace_back(*impact).strength *= opacityAt(tick);
    }
    return impacts_;
}

void LayerPlayer::draw(EvalContext now, Tick shutter, DrawList& out) {
    if (layer_.effect->info.lightning && (now.intoTrail || !trailed())) {
        const Fade fade = prepared_.effect->fade(now);
        findEvents(now, livingRange(now, fade, shutter));
        weighEvents(events_, now, fade, shutter, flashes_);
        now.flashes = flashes_;
    }
    prepared_.effect->draw(now, out);
}

bool LayerPlayer::collect(std::chrono::milliseconds patience) {
    std::optional<PreparedLayer> finished = busy() ? pending_->take(patience) : std::nullopt;
    if (!finished) return false;
    prepared_ = std::move(*finished);
    pending_.reset();
    stale_.reset();
    invalidate();
    return true;
}

void LayerPlayer::invalidate() {
    revision_ = newRevision();
    knownBirth_.reset();
}

double LayerPlayer::halfLife() const {
    // Anything this short is gone by the next tick, and shorter would overflow the trail's weights.
    constexpr double kShortest = 1 / kTrailHalfLives;
    return std::max(layer_.settings.trail * kTicksPerSecond, kShortest);
}

bool LayerPlayer::showsAt(Tick tick) const {
    // In a loop, the glow of a layer's last strikes carries into the time before its start.
    const bool carriesOver =
        context_.loop && layer_.effect->info.lightning && context_.end >= context_.loop.end();
    return carriesOver || context_.spans(tick);
}

float LayerPlayer::opacityAt(Tick tick) const {
    if (steeredOpacity_) return *steeredOpacity_;
    const Track* track = findTrack(layer_.tracks, kOpacityTrack);
    if (track == nullptr) return layer_.settings.opacity;
    return static_cast<float>(std::get<double>(track->valueAt(context_.loop.wrap(tick))));
}

// A short layer, or a keyframed flash, may come and go between two frames. Then its peak is shown.
Tick LayerPlayer::tickToShow(Tick tick, Tick shutter) {
    const auto strengthAt = [&](Tick moment) {
        return showsAt(moment) ? opacityAt(moment) * resolver_.brightnessAt(context_.timeAt(moment)) : 0;
    };
    if (shutter <= 1) return tick;
    Tick peak = tick;
    double toBeat = std::max(strengthAt(tick - shutter), strengthAt(tick)) / kFlashFloor;
    for (Tick moment = tick - shutter + 1; moment < tick; ++moment) {
        if (strengthAt(moment) <= toBeat) continue;
        toBeat = strengthAt(moment);
        peak = moment;
    }
    return peak;
}

void LayerPlayer::emit(const FrameRequest& request, LayerFrame& out) {
    const auto& [tick, shutter, useTrails, segmentBudget, named, occluders] = request;
    resolver_.now = tick;
    const LayerSettings& settings = layer_.settings;
    const Tick shown = tickToShow(tick, shutter);
    out.list.clear(segmentBudget);
    out.blend = settings.blend;
    const float presence = layer_.effect->info.lightning ? 1 : input_.presenceAt(tick);
    out.opacity = opacityAt(shown) * presence;
    out.castLight = settings.castsLight ? settings.castStrength : 0;
    out.trail = nullptr;
    if (!prepared_.effect || !showsAt(shown) || presence == 0) return;

    EvalContext now = contextAt(shown);
    now.time.outlook = Outlook::Live;
    now.named = named;
    now.occluders = occluders;
    draw(now, shutter, out.list);
    if (!trailed()) return;
    // A buffer knows only the frame's own tick, and would lose a strike that fades between frames.
    if (useTrails && shown == tick && halfLife() >= static_cast<double>(shutter - 1)) {
        out.trail = this;
    } else {
        emitTrailStrikes(shown, shutter, out.list);
    }
}

NamedStrokes LayerPlayer::strokesAt(Tick tick, Tick shutter) {
    if (!prepared_.effect || !layer_.effect->info.lightning) return {};
    emit({.tick = tick, .shutter = shutter, .useTrails = false}, spare_);
    if (!spare_.list.strokes().empty()) return {&spare_.list, spare_.opacity};
    for (Tick age = 0; spare_.list.strokes().empty() && age < kAnchorMemory; ++age)
        emitBornAt(tick - age, spare_.list);
    return {&spare_.list, 0};
}

Tick LayerPlayer::trailLife(Tick shutter) const {
    return std::max(static_cast<Tick>(std::ceil(kTrailHalfLives * halfLife() - kTickSlack)), shutter);
}

void LayerPlayer::emitTrailStrikes(Tick tick, Tick shutter, DrawList& out) {
    for (Tick age = trailLife(shutter) - 1; age >= 0; --age) {
        const std::size_t first = out.strokes().size();
        emitBornAt(tick - age, out);
        const auto weight = static_cast<float>(std::exp2(-static_cast<double>(age) / halfLife())) *
                            trailTaper(static_cast<double>(age), halfLife());
        out.weighStrokes(first, age < shutter ? std::max(weight, kFlashFloor) : weight);
    }
}

void LayerPlayer::emitBornAt(Tick tick, DrawList& out) {
    if (!context_.spans(tick)) return;
    const std::size_t before = out.segmentsMade();
    EvalContext now = contextAt(tick);
    now.intoTrail = true;
    draw(now, 1, out);
    work_.spend(out.segmentsMade() - before, WorkBudget::kSegment);
}

}  // namespace arclight
