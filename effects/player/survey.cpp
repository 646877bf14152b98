#include "effects/player/survey.hpp"

namespace arclight {

bool Survey::takesClicks() {
    // The size of a burst may have keyframes, so one moment would not tell.
    constexpr Tick kTries = 16;
    for (std::size_t i = 0; i < scene_.effects.size(); ++i) {
        if (scene_.node(i).root || !scene_.layer(i).effect->info.hasEvents()) continue;
        const LayerContext context = scene_.clocks().contextOf(i, kOnlyPlay);
        const Tick duration = tickAt(scene_.resolver.graph().scene.settings.duration * context.pace.rate);
        const Tick span = std::min(duration, context.end);
        for (Tick attempt = 0; attempt < kTries; ++attempt) {
            if (finder_.answersClick(i, context.pace.realTick(context.start + span * attempt / kTries)))
                return true;
        }
    }
    return false;
}

DrawNeeds Survey::needs() {
    DrawNeeds needs;
    WorkBudget work;
    scene_.own.shaders().addNeeds(needs);
    // Any animated value of the post may be its grain.
    const SceneGraph& graph = scene_.resolver.graph();
    needs.grain =
        graph.scene.post.grain > 0 || std::ranges::any_of(graph.channels, [](const Channel& channel) {
            return channel.address.block == Block::Post && channel.animated();
        });
    needs.apart = std::ranges::any_of(graph.scene.layers, &Layer::drawnApart);
    for (std::size_t i = 0; i < scene_.effects.size(); ++i) {
        if (scene_.effects[i].effect() == nullptr) continue;
        scene_.effects[i].shaders().addNeeds(needs);
        LayerInPlay playing(scene_, i, kOnlyPlay, work);
        playing.effect.addNeeds(playing.at(0), needs);
    }
    return needs;
}

std::vector<Sound> Survey::sounds(TickRange range) {
    constexpr Tick kBatch = 60;  // Each has a frame's budget of work.
    std::vector<Sound> sounds;
    for (std::size_t i = 0; i < scene_.effects.size(); ++i) {
        if (scene_.effects[i].effect() == nullptr) continue;
        WorkBudget work;
        LayerInPlay playing(scene_, i, kOnlyPlay, work);
        std::optional<Sound> sound = playing.effect.sound(playing.at(0));
        if (!sound) continue;
        sound->speed = playing.context.pace.rate;
        for (Tick tick = range.first; tick <= range.last; tick += kBatch) {
            const TickRange batch{tick, std::min(tick + kBatch - 1, range.last)};
            WorkBudget batchWork;
            finder_.forEachPlay(i, batch, kOnlyPlay, batchWork, [&](const Play& play) {
                const LayerContext context = scene_.clocks().contextOf(i, play);
                const Pace& pace = context.pace;
                const Tick start = pace.realTick(std::max(context.start, context.origin));
                Tick end = std::max(start, range.first);
                if (!batch.contains(end)) return;
                while (end <= range.last && scene_.clocks().shows(i, play, pace.firstIn(end))) ++end;
                sound->plays.push_back({secondsAt(start), secondsAt(end)});
            });
        }
        sounds.push_back(std::move(*sound));
    }
    return sounds;
}

bool Survey::hasHistory() const {
    const auto has = [](const Preparation& prepared) { return prepared.shaders().hasHistory(); };
    return has(scene_.own) || std::ranges::any_of(scene_.effects, has);
}

Play Survey::firstPlay(std::size_t layer, Tick last) {
    constexpr Tick kBatch = 60;
    std::optional<Play> found;
    if (scene_.effects[layer].refusal) return kOnlyPlay;
    WorkBudget work;
    for (Tick tick = 0; tick <= last && !found; tick += kBatch) {
        finder_.forEachPlay(layer, {tick, std::min(tick + kBatch - 1, last)}, kOnlyPlay, work,
                            [&](const Play& play) {
                                const Firing* firing = scene_.clocks().firingFor(layer, play);
                                if (!found && (firing == nullptr || firing->tick >= 0)) found = play;
                            });
    }
    return found.value_or(kOnlyPlay);
}

LayerSpace Survey::spaceOf(std::optional<std::size_t> layer, const Play& play, Tick tick) {
    const LayerContext context = scene_.clocks().contextOf(layer, play);
    LayerSpace space{.keys = {context.pace, context.origin}, .start = context.pace.realTick(context.start)};
    try {
        WorkBudget work;
        space.toCanvas = scene_.resolver.toCanvas(layer, {{tick}, play, work});
        space.parentToCanvas =
            scene_.resolver.toCanvas(layer ? scene_.node(*layer).parent : layer, {{tick}, play, work});
    } catch (const InputError&) {
        return space;
    }
    return space;
}

}  // namespace arclight
