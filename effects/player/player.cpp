#include "effects/player/player.hpp"

#include <ranges>

#include <fmt/format.h>

#include "effects/player/scene_changes.hpp"
#include "effects/player/scene_warnings.hpp"

namespace arclight {

Player::Player(const Scene& scene, const Playback& playback, Preparing preparing,
               const Assets::Reader& reader)
    : preparing_(preparing),
      reader_(reader),
      assets_({}, reader),
      scene_{Resolver(std::make_shared<SceneGraph>(Scene{}), playback, 0)} {
    setScene(scene, playback);
}

Player::Player(const Player& model, std::uint32_t variant)
    : preparing_(model.preparing_),
      variant_(variant),
      reader_(model.reader_),
      assets_(model.assets_),
      scene_{Resolver(model.scene_.resolver.sharedGraph(), model.scene_.clocks().playback(), variant)},
      own_(model.own_.clone()) {
    for (const Preparation& effect : model.scene_.effects) {
        scene_.effects.push_back(effect.clone());
        layers_.push_back(std::make_unique<LayerPlayer>(scene_, finder_, layers_.size()));
    }
}

void Player::forgetFiles() {
    filesForgotten_ = true;
}

Preparation Player::prepare(std::size_t layer, Preparation* before) {
    return scene_.node(layer).enabled ? Preparation(scene_.resolver, layer, assets_, preparing_, before)
                                      : Preparation();
}

void Player::setScene(const Scene& scene, const Playback& playback) {
    Resolver resolver(std::make_shared<SceneGraph>(scene), playback, variant_);
    resolver.inheritState(scene_.resolver);
    const bool afresh = std::exchange(filesForgotten_, false) || scene.folder != graph().scene.folder ||
                        scene.files != graph().scene.files;
    const std::vector<LayerChange> changes =
        afresh ? std::vector<LayerChange>(scene.layers.size()) : changesBetween(scene_.resolver, resolver);
    if (afresh) assets_ = scene.assets(reader_);
    own_ = Preparation(scene, assets_);
    scene_.resolver = std::move(resolver);

    // The old effects live until the new ones are made, which keeps the images they share decoded.
    auto oldEffects = std::exchange(scene_.effects, {});
    auto oldLayers = std::exchange(layers_, {});
    scene_.effects.resize(changes.size());
    layers_.resize(changes.size());
    for (const bool slow : {false, true}) {
        // Only the editor goes on with a faulty scene, so anyone else is spared the slow work.
        const bool refused = slow && preparing_ == Preparing::AtOnce && !faults().empty();
        for (std::size_t i = 0; i < changes.size(); ++i) {
            if (scene.layers[i].effect->info.slow != slow) continue;
            const auto& [before, preparesAgain, redraws] = changes[i];
            Preparation* old = before ? &oldEffects[*before] : nullptr;
            if (!preparesAgain && old != nullptr && !old->skipped) {
                scene_.effects[i] = std::move(*old);
            } else if (refused) {
                scene_.effects[i].skipped = true;
            } else {
                scene_.effects[i] = prepare(i, old);
            }
            layers_[i] = before && !redraws ? std::move(oldLayers[*before])
                                            : std::make_unique<LayerPlayer>(scene_, finder_, i);
            layers_[i]->index = i;
        }
    }
    refuseRunawayTriggers();
}

void Player::refuseRunawayTriggers() {
    for (Preparation& effect : scene_.effects) effect.refusal.reset();
    std::vector<std::optional<LayerFault>> refusals(layers_.size());
    for (std::size_t i = 0; i < layers_.size(); ++i) {
        const LayerNode& node = scene_.node(i);
        if (!node.root || !node.enabled) continue;
        try {
            scene_.work = {};
            if (finder_.estimatePlays(i) <= limits::kPlays) continue;
            throw InputError(
                fmt::format("\"{}\" would pass the limit of {} plays at once; strike less often, or give it "
                            "an earlier end",
                            scene_.layer(*node.root).id, limits::kPlays));
        } catch (const InputError& error) {
            refusals[i] = {.layer = node.root, .path = "on", .cause = error.what()};
        }
    }
    for (std::size_t i = 0; i < layers_.size(); ++i) scene_.effects[i].refusal = refusals[i];
    scene_.work = {};
}

void Player::steer(const Property& property, const std::optional<Value>& value, Tick tick, Tick openTick) {
    const std::optional<std::size_t> channel = graph().find(property.address);
    const auto preparedFromIt = [&](const LayerChannels& layer) {
        return std::ranges::count(layer.upstreamOf(Rows::Prepared), channel) > 0;
    };
    std::optional<Resolver> before;
    if (std::ranges::any_of(graph().layers, preparedFromIt)) before = scene_.resolver;
    if (!scene_.resolver.set(property, value, tick, openTick) || !before) return;

    std::vector<std::pair<std::size_t, Preparation>> renewed;
    for (std::size_t i = 0; i < layers_.size(); ++i) {
        if (!preparedFromIt(graph().layers[i])) continue;
        std::optional<LayerFault> fault = renewed.emplace_back(i, prepare(i)).second.fault();
        if (!fault) continue;
        scene_.resolver = *before;
        fault->layer = i;
        throw InputError(fault->note().text());
    }
    for (auto& [layer, effect] : renewed) {
        scene_.effects[layer] = std::move(effect);
        layers_[layer]->invalidate();
    }
}

Scene Player::liveScene(const AddressFilter& picks) const {
    Scene live = graph().scene;
    scene_.resolver.storeNewest(picks, live);
    return live;
}

void Player::amend(const Scene& scene, const Playback& playback, const AddressFilter& picks) {
    const Resolver before = scene_.resolver;
    scene_.resolver.release(picks);
    try {
        setScene(scene, playback);
        requireDrawable(*this);
    } catch (const InputError&) {
        setScene(before.graph().scene, before.clocks().playback());
        scene_.resolver.inheritState(before);
        throw;
    }
    invalidateTrails();
}

void Player::continueFrom(const Player& before) {
    seconds_ = before.seconds_;
    scene_.input = before.scene_.input;
    scene_.manual = before.scene_.manual;
    scene_.resolver.inheritState(before.scene_.resolver);
    const auto isSet = [&](std::size_t channel) { return scene_.resolver.isSet(channel); };
    for (std::size_t i = 0; i < layers_.size(); ++i) {
        if (std::ranges::none_of(graph().layers[i].upstreamOf(Rows::Prepared), isSet)) continue;
        // If the game's values no longer suit it, it stays as the artist prepared it.
        if (Preparation renewed = prepare(i); !renewed.fault()) scene_.effects[i] = std::move(renewed);
    }
}

Time Player::now() const {
    return {tick(), tick() - scene_.clocks().playback().loop.wrap(tick()),
            graph().scene.settings.smoothTime ? fraction() : 0, Outlook::Live};
}

Value Player::valueOf(const Property& property) {
    scene_.work = {};
    return scene_.resolver.read(property, {now(), kOnlyPlay, scene_.work});
}

bool Player::busy() const {
    return std::ranges::any_of(scene_.effects, &Preparation::busy);
}

bool Player::collect() {
    bool any = false;
    for (std::size_t i = 0; i < layers_.size(); ++i) {
        if (!scene_.effects[i].collect()) continue;
        layers_[i]->invalidate();
        any = true;
    }
    if (any) refuseRunawayTriggers();
    for (const Preparation& prepared : scene_.effects)
        any |= prepared.effect() != nullptr && prepared.effect()->collect();
    return any;
}

bool Player::awaiting() const {
    return std::ranges::any_of(scene_.effects, [](const Preparation& prepared) {
        return prepared.effect() != nullptr && prepared.effect()->awaiting();
    });
}

void Player::advance(double seconds) {
    if (seconds > 0) seconds_ += std::min(seconds, kLongestStep);
}

void Player::seek(Tick tick, float fraction) {
    seconds_ = secondsAt(tick, std::min(fraction, 1 - 2 * static_cast<float>(kTickSlack)));
    scene_.work = {};
}

void Player::click(glm::vec2 position) {
    forgetInputAfter(tick() + 1);
    strike({.tick = tick() + 1, .position = position});
}

bool Player::strike(InputLog::Click click, std::optional<std::size_t> within) {
    const auto canFire = [&](std::size_t layer) {
        return (!within || graph().tree.isIn(layer, *within)) && !scene_.node(layer).root &&
               scene_.layer(layer).effect->info.hasEvents();
    };
    const auto contextOf = [&](std::size_t layer) { return scene_.clocks().contextOf(layer, kOnlyPlay); };
    const auto layers = std::views::iota(std::size_t{0}, layers_.size());
    const auto addFor = [&](const auto& picks) {
        for (const std::size_t layer : layers) {
            if (!picks(layer)) continue;
            click.layer = contextOf(layer).identity;
            scene_.input.add(click);
        }
    };
    within ? addFor(canFire) : scene_.input.add(click);

    // A strike is never dropped. If no lightning answers, that which has not started or has ended is woken.
    // Particles are woken only if there is no lightning to fire at all.
    const auto asleep = [&](std::size_t layer) {
        return canFire(layer) && !contextOf(layer).spans(click.tick);
    };
    const auto lightning = [&](std::size_t layer) { return scene_.layer(layer).effect->info.lightning; };
    click.wakes = true;
    for (const bool kind : {true, false}) {
        const auto anyAnswers = [&](bool whileAsleep) {
            return std::ranges::any_of(layers, [&](std::size_t layer) {
                return canFire(layer) && lightning(layer) == kind && asleep(layer) == whileAsleep &&
                       finder_.answersClick(layer, click.tick);
            });
        };
        if (std::ranges::none_of(layers, asleep) || anyAnswers(false)) break;
        addFor([&](std::size_t layer) { return asleep(layer) && lightning(layer) == kind; });
        if (anyAnswers(true)) break;
    }
    return std::ranges::any_of(layers, canFire);
}

void Player::movePointer(std::optional<glm::vec2> position) {
    if (scene_.input.pointerAt(tick() + 1) == position) return;
    forgetInputAfter(tick() + 1);
    scene_.input.movePointer(tick() + 1, position);
}

void Player::forgetInput() {
    forgetInputAfter(kAlways);
}

void Player::forgetInputAfter(Tick tick) {
    // A trail has already drawn `tick` if the player has gone back since its last frame.
    if (scene_.input.forgetAfter(tick) || frame_.tick >= tick) invalidateTrails();
}

void Player::invalidateTrails() {
    for (const auto& layer : layers_) layer->invalidate();
}

bool Player::hidden(std::size_t layer) const {
    if (solos.empty() || solos.contains(scene_.layer(layer).id)) return false;
    const std::optional<std::size_t> parent = scene_.node(layer).parent;
    return !parent || hidden(*parent);
}

std::size_t Player::childCount(std::size_t place) const {
    const LayerTree& tree = graph().tree;
    std::size_t end = place + 1;
    while (end < tree.drawOrder.size() && tree.isIn(tree.drawOrder[end], tree.drawOrder[place])) ++end;
    return end - place - 1;
}

const LayerFrame* Player::filteredAround(std::size_t place) const {
    // A group comes before its children, so its filters are known by now.
    const std::vector<std::size_t>& order = graph().tree.drawOrder;
    for (std::optional layer = order[place]; layer; layer = scene_.node(*layer).parent) {
        if (!scene_.effects[*layer].shaders().hasFilters() || hidden(*layer)) continue;
        while (order[place] != *layer) --place;
        if (!frame_.layers[place].filters.empty()) return &frame_.layers[place];
    }
    return nullptr;
}

FrameRequest Player::requestFor(std::size_t layer, Tick shutter) {
    const std::optional<std::size_t> named = scene_.node(layer).named;
    return {.tick = tick(),
            .fraction = graph().scene.settings.smoothTime || scene_.layer(layer).effect->info.continuous
                            ? fraction()
                            : 0,
            .shutter = shutter,
            .named = named ? layers_[*named].get() : nullptr};
}

FrameDraft& Player::emit(bool useTrails, Tick shutter, const VisibleArea* visible) {
    const SceneSettings& settings = graph().scene.settings;
    scene_.work = {};
    scene_.resolver.fixedUntil = frame_.tick = tick();
    frame_.canvas = settings.canvas;
    frame_.post = scene_.resolver.postAt({now(), kOnlyPlay, scene_.work});
    frame_.filters.clear();
    if (scene_.input.presenceAt(tick()) > 0)
        own_.shaders().callFilters({scene_.resolver, std::nullopt, {now(), kOnlyPlay, scene_.work}, &scene_},
                                   frame_.filters);
    frame_.layers.resize(layers_.size());
    frame_.sources.resize(layers_.size());

    std::size_t segmentBudget = limits::kSegmentsPerTick;
    VisibleArea nearby;
    if (visible != nullptr) nearby = {visible->fromCanvas, visible->area.grown(limits::kFilterMargin)};
    occluders_.clear();
    for (const bool readers : {false, true}) {
        for (std::size_t place = 0; place < layers_.size(); ++place) {
            const std::size_t layer = graph().tree.drawOrder[place];
            if (scene_.layer(layer).effect->info.readsOccluders != readers) continue;
            LayerFrame& out = frame_.layers[place];
            frame_.sources[place] = layers_[layer].get();
            if (hidden(layer)) {
                out = {.index = layer};
                continue;
            }
            FrameRequest request = requestFor(layer, shutter);
            request.useTrails = useTrails;
            request.visible = visible;
            request.segmentBudget = segmentBudget;
            if (readers) request.occluders = occluders_;
            layers_[layer]->emitFilters(request, out);
            out.children = out.filters.empty() ? 0 : childCount(place);
            const LayerFrame* filtered = filteredAround(place);
            if (filtered != nullptr && filtered->filterOpacity > 0)
                request.fadedLater = filtered->filterOpacity;
            // A filter may bring into view what lies past the edge.
            if (visible != nullptr && (filtered != nullptr || !frame_.filters.empty()))
                request.visible = &nearby;
            layers_[layer]->emit(request, out);
            segmentBudget -= out.list.segmentsMade();
            if (readers) continue;
            for (const Sprite& occluder : out.list.occluders)
                occluders_.emplace_back(occluder).opacity *= out.opacity;
        }
    }
    return frame_;
}

void Player::addStrikes(TickRange range, std::vector<StrikeEvent>& out, bool plays) {
    const auto first = std::ssize(out);
    scene_.work = {};
    scene_.resolver.fixedUntil = tick();
    for (std::size_t layer = 0; layer < layers_.size() && range.first <= range.last; ++layer)
        finder_.addStrikes(layer, range, out);
    for (std::size_t layer = 0; plays && layer < layers_.size() && range.first <= range.last; ++layer)
        finder_.addPlays(layer, range, out);
    // A stable sort allocates, and one tick's strikes are in order already.
    if (!std::ranges::is_sorted(out.begin() + first, out.end(), {}, &StrikeEvent::tick))
        std::ranges::stable_sort(out.begin() + first, out.end(), {}, &StrikeEvent::tick);
}

bool Player::dark(Tick shutter) {
    scene_.work = {};
    return std::ranges::all_of(
        layers_, [&](const auto& layer) { return layer->darkFrom(requestFor(layer->index, shutter)); });
}

bool Player::takesClicks() {
    // The size of a burst may have keyframes, so one moment would not tell.
    constexpr Tick kTries = 16;
    for (std::size_t i = 0; i < layers_.size(); ++i) {
        if (scene_.node(i).root || !scene_.layer(i).effect->info.hasEvents()) continue;
        const LayerContext context = scene_.clocks().contextOf(i, kOnlyPlay);
        const Tick span = std::min(tickAt(graph().scene.settings.duration), context.end);
        for (Tick attempt = 0; attempt < kTries; ++attempt) {
            if (finder_.answersClick(i, context.start + span * attempt / kTries)) return true;
        }
    }
    return false;
}

DrawNeeds Player::needs() {
    DrawNeeds needs;
    scene_.work = {};
    own_.shaders().addNeeds(needs);
    for (std::size_t i = 0; i < layers_.size(); ++i) {
        if (scene_.effects[i].effect() == nullptr) continue;
        scene_.effects[i].shaders().addNeeds(needs);
        LayerInPlay playing(scene_, i, kOnlyPlay);
        playing.effect.addNeeds(playing.at(0), needs);
    }
    return needs;
}

std::vector<Sound> Player::sounds(TickRange range) {
    constexpr Tick kBatch = 60;  // Each has a frame's budget of work.
    std::vector<Sound> sounds;
    for (std::size_t i = 0; i < layers_.size(); ++i) {
        if (scene_.effects[i].effect() == nullptr) continue;
        scene_.work = {};
        LayerInPlay playing(scene_, i, kOnlyPlay);
        std::optional<Sound> sound = playing.effect.sound(playing.at(0));
        if (!sound) continue;
        for (Tick tick = range.first; tick <= range.last; tick += kBatch) {
            const TickRange batch{tick, std::min(tick + kBatch - 1, range.last)};
            scene_.work = {};
            finder_.forEachPlay(i, batch, kOnlyPlay, [&](const Play& play) {
                const LayerContext context = scene_.clocks().contextOf(i, play);
                const Tick start = std::max(context.start, context.origin);
                Tick end = std::max(start, range.first);
                if (!batch.contains(end)) return;
                while (end <= range.last && scene_.clocks().shows(i, play, end)) ++end;
                sound->plays.push_back({secondsAt(start), secondsAt(end)});
            });
        }
        sounds.push_back(std::move(*sound));
    }
    return sounds;
}

bool Player::hasHistory() const {
    const auto has = [](const Preparation& prepared) { return prepared.shaders().hasHistory(); };
    return has(own_) || std::ranges::any_of(scene_.effects, has);
}

std::optional<Play> Player::firstPlay(std::size_t layer, Tick last) {
    constexpr Tick kBatch = 60;
    std::optional<Play> found;
    if (scene_.effects[layer].refusal) return found;
    scene_.work = {};
    for (Tick tick = 0; tick <= last && !found; tick += kBatch) {
        finder_.forEachPlay(layer, {tick, std::min(tick + kBatch - 1, last)}, kOnlyPlay,
                            [&](const Play& play) {
                                const Firing* firing = scene_.clocks().firingFor(layer, play);
                                if (!found && (firing == nullptr || firing->tick >= 0)) found = play;
                            });
    }
    return found;
}

std::vector<LayerFault> Player::faults() const {
    std::vector<LayerFault> faults;
    if (const auto fault = own_.fault()) faults.push_back(*fault);
    for (std::size_t i = 0; i < layers_.size(); ++i) {
        if (auto fault = scene_.effects[i].fault()) {
            if (!scene_.effects[i].refusal) fault->layer = i;
            faults.push_back(*fault);
        }
    }
    return faults;
}

void requireDrawable(const Player& player) {
    if (const auto faults = player.faults(); !faults.empty()) throw InputError(faults.front().note().text());
}

std::vector<Note> Player::warnings() const {
    std::vector<Note> notes = warningsAbout(graph(), scene_.clocks().playback());
    for (const std::string& warning : own_.warnings()) notes.push_back({"filters", warning});
    for (std::size_t i = 0; i < layers_.size(); ++i) {
        for (const std::string& warning : scene_.effects[i].warnings())
            notes.push_back({fmt::format("layers.{}", i), warning});
    }
    return notes;
}

}  // namespace arclight
