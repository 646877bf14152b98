#include "effects/player/resolve/clocks.hpp"

namespace arclight {
namespace {

Random withVariation(const Random& random, const Layer& layer) {
    return layer.settings.variation == 0 ? random : random.fork("variation").fork(layer.settings.variation);
}

/// The last tick, by `age`, on which a frame at that rate begins.
Tick stepOf(Tick age, double fps) {
    const double frame = std::ceil((static_cast<double>(age + 1) - kTickSlack) * fps / kTicksPerSecond) - 1;
    return std::min(tickAt(frame / fps), age);
}

/// A loop must hold a whole number of a clock's own ticks, so the clock is bent a little to fit.
void fitLoop(LayerContext& context) {
    const Loop real = context.loop;
    const auto start = static_cast<double>(real.start);
    const auto length = static_cast<double>(real.length);
    context.loop = {std::llround(context.pace.own(start)),
                    std::max<Tick>(std::llround(length * context.pace.rate), 1)};
    context.pace.rate = static_cast<double>(context.loop.length) / length;
    context.pace.shift = static_cast<double>(context.loop.start) - start * context.pace.rate;
}

}  // namespace

Clocks::Clocks(std::shared_ptr<const SceneGraph> graph, const Playback& playback, std::uint32_t variant)
    : graph_(std::move(graph)) {
    const Scene& scene = graph_->scene;
    const auto contextWith = [&](const Random& random, const Pace& pace, bool loops) {
        LayerContext context{.canvas = scene.settings.canvas,
                             .planned = random,
                             .loop = playback.loop,
                             .pace = pace.aligned()};
        if (loops && playback.loop) fitLoop(context);
        paced_ = paced_ || !pace.isReal();
        return context;
    };
    Shared shared{.playback = playback,
                  .scene = contextWith(Random(scene.settings.seed), {scene.settings.timeScale}, true)};
    for (std::size_t i = 0; i < scene.layers.size(); ++i) {
        const LayerNode& node = graph_->tree.nodes[i];
        const Layer& seeder = scene.layers[node.seedFrom];
        const Random random = withVariation(Random(scene.settings.seed).fork(streamKeyOf(seeder.id)), seeder);
        LayerContext context = contextWith(
            node.seedFrom == i ? random : withVariation(random, scene.layers[i]), node.pace, !node.root);
        context.origin = node.origin;
        context.start =
            node.start == 0 && !node.root ? Pace{node.pace.rate}.firstIn(-playback.preroll) : node.start;
        context.end = node.end;
        context.hue = node.hue;
        context.identity = hashOf(scene.layers[i].id);
        shared.contexts.push_back(context);
    }
    shared_ = std::make_shared<const Shared>(std::move(shared));
    setVariant(variant);
}

void Clocks::setVariant(std::uint32_t variant) {
    const auto addFor = [&](const LayerContext& context) {
        randoms_.push_back(variant == 0 ? context.planned : context.planned.fork("take").fork(variant));
    };
    randoms_.clear();
    std::ranges::for_each(shared_->contexts, addFor);
    addFor(shared_->scene);
}

LayerContext Clocks::contextOf(std::optional<std::size_t> layer, const Play& play) const {
    LayerContext context = layer ? shared_->contexts[*layer] : shared_->scene;
    context.random = layer ? randoms_[*layer] : randoms_.back();
    const Firing* own = firingFor(layer, play);
    if (!layer || own == nullptr) return context;

    // Not by the triggered layers' own ids, so that two with one `seed_from` and one trigger match.
    for (const std::size_t root : graph_->tree.nodes[*layer].roots) {
        const Firing* firing = play.firingOf(root);
        context.random = context.random.fork("play").fork(firing->seed);
        context.play = Random(context.play).fork(firing->id).bits() | 1U;
    }
    context.planned = context.random;
    context.origin += own->tick;
    context.start += own->tick;
    context.end += own->tick;
    context.loop = {};
    context.pace = paceOf(layer, play);
    return context;
}

Pace Clocks::scaledPaceOf(std::optional<std::size_t> layer, const Play& play) const {
    if (!layer) return shared_->scene.pace;
    const Firing* firing = firingFor(layer, play);
    if (firing == nullptr) return shared_->contexts[*layer].pace;
    const Pace& sinceFiring = graph_->tree.nodes[*layer].pace;
    const auto tick = static_cast<double>(firing->tick);
    return Pace{sinceFiring.rate, tick + sinceFiring.own(-tick - firing->fraction)}.aligned();
}

Tick Clocks::step(std::size_t layer, const Play& play, Tick tick) const {
    const LayerNode& node = graph_->tree.nodes[layer];
    if (node.longestStep == 0) return tick;
    if (node.parent && graph_->tree.nodes[*node.parent].longestStep > 0) {
        const Pace own = paceOf(layer, play);
        const Pace outer = paceOf(node.parent, play);
        const Tick held = step(*node.parent, play, outer.toOwn(own.toReal({tick})).tick);
        tick = std::min(own.firstFrom(outer.real(static_cast<double>(held))), tick);
    }
    const LayerSettings& settings = graph_->scene.layers[layer].settings;
    if (settings.fps == 0) return tick;

    const Firing* firing = firingFor(layer, play);
    const Loop loop = firing != nullptr ? Loop{} : shared_->contexts[layer].loop;
    const Tick start = node.start + (firing != nullptr ? firing->tick : 0);
    const Tick stepped = start + stepOf(loop.wrap(tick) - start, settings.frameRate());
    return tick - loop.wrap(tick) + (loop ? std::max(stepped, loop.start) : stepped);
}

bool Clocks::shows(std::size_t layer, const Play& play, Tick tick) const {
    const LayerContext& context = shared_->contexts[layer];
    const Firing* firing = firingFor(layer, play);
    if (firing == nullptr) {
        // In a loop, the glow of a layer's last strikes carries into the time before its start. So do the
        // plays in a group.
        const bool carriesOver = context.loop && !graph_->scene.layers[layer].effect->info.isPlain() &&
                                 context.end >= context.loop.end();
        return carriesOver || context.spans(tick);
    }
    const std::optional<std::size_t> outer = graph_->tree.nodes[firing->layer].parent;
    const Tick age = tick - firing->tick;
    if (age < context.start || age >= context.end) return false;
    return !outer || shows(*outer, play, paceOf(outer, play).toOwn(paceOf(layer, play).toReal({tick})).tick);
}

Tick Clocks::originOf(std::optional<std::size_t> layer, const Play& play) const {
    const Firing* firing = firingFor(layer, play);
    return (layer ? shared_->contexts[*layer].origin : 0) + (firing != nullptr ? firing->tick : 0);
}

Time Clocks::timeFor(std::optional<std::size_t> layer, const Play& play, Time time) const {
    if (!play.empty())
        time.repeat = firingFor(layer, play) != nullptr ? 0 : time.tick - playback().loop.wrap(time.tick);
    return paceOf(layer, play).toOwn(time);
}

}  // namespace arclight
