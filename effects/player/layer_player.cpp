#include "effects/player/layer_player.hpp"

#include <atomic>

namespace arclight {
namespace {

/// An edit that needs no slow work done again is ready within this, and so shows on the next frame.
constexpr std::chrono::milliseconds kQuickPreparation{10};

/// How long an anchor stays where the last strike was.
constexpr auto kAnchorMemory = static_cast<Tick>(20 * kTicksPerSecond);

/// No strike is dark for longer than this between two of its flashes.
constexpr auto kLongestPause = static_cast<Tick>(10 * kTicksPerSecond);

/// Of the brightest strike, or the newest of equals. A strike's first stroke is its trunk.
std::optional<Anchor> anchorIn(const DrawList& list) {
    std::optional<Anchor> anchor;
    std::optional<std::uint32_t> strike;
    for (const Stroke& stroke : list.strokes()) {
        if (std::exchange(strike, stroke.strike) == stroke.strike) continue;
        if (anchor && stroke.look.brightness < anchor->brightness) continue;
        anchor = {list.points(stroke).front().position, list.points(stroke).back().position,
                  stroke.look.brightness};
    }
    return anchor;
}

bool glows(const DrawList& list) {
    return !list.sprites().empty() || std::ranges::any_of(list.strokes(), [](const Stroke& stroke) {
        return stroke.look.brightness > 0;
    });
}

}  // namespace

LayerPlayer::LayerPlayer(Layer layer, const LayerContext& stage, const Assets& assets, const InputLog& input,
                         WorkBudget& work, Preparing preparing)
    : layer_(std::move(layer)), stage_(stage), input_(input), work_(work) {
    invalidate();
    if (!layer_.settings.enabled) return;
    if (preparing == Preparing::InBackground && layer_.effect->info.slow) {
        pending_ = std::make_unique<BackgroundPreparation>(layer_, stage_, assets);
        collect(kQuickPreparation);
    } else {
        prepared_ = prepareLayer(layer_, stage_, assets);
    }
}

LayerPlayer::LayerPlayer(const LayerPlayer& model, const InputLog& input, WorkBudget& work)
    : layer_(model.layer_), stage_(model.stage_), input_(input), work_(work), prepared_(model.prepared_) {
    invalidate();
}

void LayerPlayer::vary(std::uint32_t take) {
    if (take != 0) stage_.random = stage_.random.fork("take").fork(take);
}

void LayerPlayer::inheritState(LayerPlayer& before) {
    if (before.layer_.effect != layer_.effect) return;
    if (busy()) prepared_.emitter = before.prepared_.emitter;
    steeredOpacity_ = before.steeredOpacity_;
    steering_ = before.steering_;
}

void LayerPlayer::steer(const LiveChange& change, Tick tick) {
    if (change.address.empty()) {
        steeredOpacity_ = static_cast<float>(std::get<double>(change.value));
        return;
    }
    const auto memory = static_cast<Tick>(std::ceil(kTrailRebuildHalfLives * halfLife()));
    steering_.set(change.address, tick, change.value, tick - std::max(memory, kAnchorMemory));
}

Layer LayerPlayer::steeredLayer(const KeyFilter& picks) const {
    Layer steered = layer_;
    if (steeredOpacity_ && picks(kOpacityTrack)) steered.settings.opacity = *steeredOpacity_;
    for (std::size_t i = 0; i < layer_.effect->schema.size(); ++i) {
        if (picks(layer_.effect->schema[i].key)) steering_.writeNewest(i, steered.params);
    }
    return steered;
}

void LayerPlayer::releaseSteering(const KeyFilter& picks) {
    if (picks(kOpacityTrack)) steeredOpacity_.reset();
    for (std::size_t i = 0; i < layer_.effect->schema.size(); ++i) {
        if (picks(layer_.effect->schema[i].key) && steering_.release(i)) invalidate();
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
    if (!prepared_.emitter) return true;
    if (!layer_.effect->info.lightning) return input_.presenceAt(tick) == 0 || tick >= stage_.end;
    if (trailed() && showsAt(tick) && trailGlowsAt(tick, shutter)) return false;
    emit({.tick = tick, .shutter = shutter}, spare_);
    for (Tick ahead = 1; ahead <= kLongestPause && spare_.list.strokes().empty(); ++ahead)
        emitBornAt(tick + ahead, spare_.list);
    return !glows(spare_.list);
}

std::span<const Impact> LayerPlayer::impactsAt(Tick tick) {
    spare_.list.clear();
    if (prepared_.emitter && layer_.effect->info.lightning && stage_.spans(tick)) {
        prepared_.emitter->emit({.tick = tick,
                                 .strikes = Strikes::Newborn,
                                 .stage = stage_,
                                 .input = input_,
                                 .work = work_,
                                 .steering = &steering_,
                                 .impactsOnly = true},
                                spare_.list);
    }
    for (Impact& impact : spare_.list.impacts) impact.strength *= opacityAt(tick);
    return spare_.list.impacts;
}

bool LayerPlayer::collect(std::chrono::milliseconds patience) {
    std::optional<PreparedLayer> finished = busy() ? pending_->take(patience) : std::nullopt;
    if (!finished) return false;
    prepared_ = std::move(*finished);
    pending_.reset();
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
    const bool carriesOver = stage_.loop && layer_.effect->info.lightning && stage_.end >= stage_.loop.end();
    return carriesOver || stage_.spans(tick);
}

float LayerPlayer::opacityAt(Tick tick) const {
    if (steeredOpacity_) return *steeredOpacity_;
    const Track* track = findTrack(layer_.tracks, kOpacityTrack);
    if (track == nullptr) return layer_.settings.opacity;
    return static_cast<float>(std::get<double>(track->valueAt(stage_.loop.wrap(tick))));
}

// A short layer, or a keyframed flash, may come and go between two frames. Then its peak is shown.
Tick LayerPlayer::tickToShow(Tick tick, Tick shutter) const {
    const auto strengthAt = [&](Tick moment) {
        std::optional<double> intensity;
        for (const Track& track : layer_.tracks) {
            if (!track.path.ends_with("intensity")) continue;
            intensity = intensity.value_or(0) + std::get<double>(track.valueAt(stage_.loop.wrap(moment)));
        }
        return showsAt(moment) ? opacityAt(moment) * intensity.value_or(1) : 0;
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

void LayerPlayer::emit(const FrameRequest& exposure, LayerFrame& out) {
    const auto& [tick, shutter, useTrails, segmentBudget, surroundings] = exposure;
    const LayerSettings& settings = layer_.settings;
    const Tick shown = tickToShow(tick, shutter);
    out.list.clear(segmentBudget);
    out.blend = settings.blend;
    const float presence = layer_.effect->info.lightning ? 1 : input_.presenceAt(tick);
    out.opacity = opacityAt(shown) * presence;
    out.castLight = settings.castsLight ? settings.castStrength : 0;
    out.trail = nullptr;
    if (!prepared_.emitter || !showsAt(shown) || presence == 0) return;

    prepared_.emitter->emit({shown, trailed() ? Strikes::None : Strikes::Living, stage_, input_, work_,
                             shutter, surroundings, &steering_},
                            out.list);
    if (!trailed()) return;
    // A buffer knows only the frame's own tick, and would lose a strike that fades between frames.
    if (useTrails && shown == tick && halfLife() >= static_cast<double>(shutter - 1)) {
        out.trail = this;
    } else {
        emitTrailStrikes(shown, shutter, out.list);
    }
}

std::optional<Anchor> LayerPlayer::anchorAt(Tick tick, Tick shutter) {
    if (!prepared_.emitter || !layer_.effect->info.lightning) return std::nullopt;
    emit({.tick = tick, .shutter = shutter, .useTrails = false}, spare_);
    std::optional<Anchor> anchor = anchorIn(spare_.list);
    const float weight = anchor ? spare_.opacity : 0;
    for (Tick age = 0; !anchor && age < kAnchorMemory; ++age) {
        emitBornAt(tick - age, spare_.list);
        anchor = anchorIn(spare_.list);
    }
    if (anchor) anchor->brightness *= weight;
    return anchor;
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
    if (!stage_.spans(tick)) return;
    const std::size_t before = out.segmentsMade();
    prepared_.emitter->emit({tick, Strikes::Newborn, stage_, input_, work_, 1, nullptr, &steering_}, out);
    work_.spend(out.segmentsMade() - before, WorkBudget::kSegment);
}

}  // namespace arclight
