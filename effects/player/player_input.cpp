// The part of Player that takes clicks, stops and overrides.
#include <ranges>

#include "effects/player/player.hpp"

namespace arclight {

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
    const auto layers = std::views::iota(std::size_t{0}, scene_.effects.size());
    const auto addFor = [&](const auto& picks) {
        for (const std::size_t layer : layers) {
            if (!picks(layer)) continue;
            click.layer = contextOf(layer).identity;
            scene_.input.add(click);
        }
    };
    click.placement = scene_.placements.current();
    scene_.past.changeFrom(click.tick);
    within ? addFor(canFire) : scene_.input.add(click);

    // A strike is never dropped. If no lightning answers, that which has not started or has ended is woken.
    // Particles are woken only if there is no lightning to fire at all.
    const auto asleep = [&](std::size_t layer) {
        return canFire(layer) && !contextOf(layer).spans(contextOf(layer).pace.firstIn(click.tick));
    };
    const auto lightning = [&](std::size_t layer) { return scene_.layer(layer).effect->info.isLightning(); };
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

void Player::stopAt(Tick tick) {
    scene_.past.changeFrom(std::min(tick, std::exchange(scene_.input.stoppedAt, tick)));
}

void Player::forgetInput() {
    forgetInputAfter(kAlways);
    stopAt(kNever);
    scene_.resolver.settle();
    scene_.placements.restart(exactTick());
}

void Player::travel() {
    Tick memory = 0;
    for (const std::size_t layer : graph().inWorld) memory = std::max(memory, memoryOf(layer));
    // The oldest particle from a ribbon's edge was born on all that the ribbon had swept by then.
    for (std::size_t layer = 0; memory > 0 && layer < scene_.effects.size(); ++layer) {
        const std::optional<std::size_t> followed = scene_.node(layer).followed;
        if (followed && scene_.layer(*followed).space() == Space::World)
            memory = std::max(memory, memoryOf(*followed) + memoryOf(layer));
    }
    followPlacements(scene_.placements.advance(exactTick(), memory));
}

Tick Player::memoryOf(std::size_t layer) {
    // A stream's batch shows a tick after its birth, and a slow frame shows a few ticks at once.
    constexpr Tick kSpare = 8;
    if (scene_.effects[layer].effect() == nullptr) return 0;
    const LayerNode& node = scene_.node(layer);
    Tick life = 0;
    if (scene_.layer(layer).trailed()) {
        life = std::max(node.realTicks(tickAt(kTrailHalfLives * scene_.layer(layer).settings.trail)),
                        finder_.longestPlay());
    } else {
        WorkBudget work;
        LayerInPlay playing(scene_, layer, kOnlyPlay, work);
        life = node.realTicks(
            playing.effect.longestFade({{}, playing.context, playing.params(), {}, work}).oldest());
    }
    return life + node.realStep() + kSpare;
}

void Player::forgetInputAfter(Tick tick) {
    scene_.past.changeFrom(tick);
    // A trail has already drawn `tick` if the player has gone back since its last frame.
    if (scene_.input.forgetAfter(tick) || frames_.lastBuilt() >= tick) frames_.invalidateTrails();
}

void Player::steer(const Property& property, const std::optional<Value>& value, Tick tick, Tick openTick) {
    const std::optional<std::size_t> channel = graph().find(property.address);
    const auto preparedFromIt = [&](const LayerChannels& layer) {
        return std::ranges::count(layer.upstreamOf(Rows::Prepared), channel) > 0;
    };
    std::optional<Resolver> before;
    if (std::ranges::any_of(graph().layers, preparedFromIt)) before = scene_.resolver;
    // Only a latch tells apart what is set before and after a click on one tick.
    const std::uint64_t clicks = graph().hasLatches ? scene_.input.clickCount() : 0;
    if (!scene_.resolver.set(property, value,
                             {tick, openTick, clicks, tick == this->tick() ? fraction() : 0}))
        return;
    scene_.past.changeFrom(before ? kAlways : openTick);
    if (!before) return;

    std::vector<std::pair<std::size_t, Preparation>> renewed;
    for (std::size_t i = 0; i < scene_.effects.size(); ++i) {
        if (!preparedFromIt(graph().layers[i])) continue;
        std::optional<LayerFault> fault = renewed.emplace_back(i, prepare(i)).second.fault();
        if (!fault) continue;
        scene_.resolver = *before;
        fault->layer = i;
        throw InputError(fault->note().text());
    }
    for (auto& [layer, effect] : renewed) {
        scene_.effects[layer] = std::move(effect);
        frames_.invalidateTrails(layer);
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
        scene_.past.changeFrom(kAlways);
        throw;
    }
    frames_.invalidateTrails();
}

void Player::continueFrom(const Player& before) {
    seconds_ = before.seconds_;
    scene_.input = before.scene_.input;
    scene_.placements = before.scene_.placements;
    scene_.past.changeFrom(kAlways);
    scene_.resolver.inheritState(before.scene_.resolver);
    const auto isSet = [&](std::size_t channel) { return scene_.resolver.isSet(channel); };
    for (std::size_t i = 0; i < scene_.effects.size(); ++i) {
        if (std::ranges::none_of(graph().layers[i].upstreamOf(Rows::Prepared), isSet)) continue;
        // If the game's values no longer suit it, it stays as the artist prepared it.
        if (Preparation renewed = prepare(i); !renewed.fault()) scene_.effects[i] = std::move(renewed);
    }
}

}  // namespace arclight
