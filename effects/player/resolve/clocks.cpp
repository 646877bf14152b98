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

}  // namespace

Clocks::Clocks(std::shared_ptr<const SceneGraph> graph, const Playback& playback, std::uint32_t variant)
    : graph_(std::move(graph)), playback_(playback) {
    const Scene& scene = graph_->scene;
    const auto contextWith = [&](const Random& random) {
        return LayerContext{.canvas = scene.settings.canvas, .planned = random, .loop = playback.loop};
    };
    scene_ = contextWith(Random(scene.settings.seed));
    for (std::size_t i = 0; i < scene.layers.size(); ++i) {
        const LayerNode& node = graph_->tree.nodes[i];
        const Layer& seeder = scene.layers[node.seedFrom];
        const Random random = withVariation(Random(scene.settings.seed).fork(seeder.id), seeder);
        LayerContext context =
            contextWith(node.seedFrom == i ? random : withVariation(random, scene.layers[i]));
        context.origin = node.origin;
        context.start = node.start == 0 && !node.root ? -playback.preroll : node.start;
        context.end = node.end;
        context.identity = Random().fork(scene.layers[i].id).bits();
        contexts_.push_back(context);
    }
    setVariant(variant);
}

void Clocks::setVariant(std::uint32_t variant) {
    const auto vary = [&](LayerContext& context) {
        context.random = variant == 0 ? context.planned : context.planned.fork("take").fork(variant);
    };
    vary(scene_);
    std::ranges::for_each(contexts_, vary);
}

LayerContext Clocks::contextOf(std::optional<std::size_t> layer, const Play& play) const {
    if (!layer) return scene_;
    LayerContext context = contexts_[*layer];
    const Firing* own = firingFor(layer, play);
    if (own == nullptr) return context;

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
    return context;
}

Tick Clocks::step(std::size_t layer, const Play& play, Tick tick) const {
    const LayerNode& node = graph_->tree.nodes[layer];
    if (node.longestStep == 0) return tick;
    if (node.parent) tick = step(*node.parent, play, tick);
    const LayerSettings& settings = graph_->scene.layers[layer].settings;
    if (settings.fps == 0) return tick;

    const Firing* firing = firingFor(layer, play);
    const Loop loop = firing != nullptr ? Loop{} : playback_.loop;
    const Tick start = node.start + (firing != nullptr ? firing->tick : 0);
    const Tick stepped = start + stepOf(loop.wrap(tick) - start, settings.frameRate());
    return tick - loop.wrap(tick) + (loop ? std::max(stepped, loop.start) : stepped);
}

bool Clocks::shows(std::size_t layer, const Play& play, Tick tick) const {
    const LayerContext& context = contexts_[layer];
    const Firing* firing = firingFor(layer, play);
    if (firing == nullptr) {
        // In a loop, the glow of a layer's last strikes carries into the time before its start. So do the
        // plays in a group.
        const EffectInfo& effect = graph_->scene.layers[layer].effect->info;
        const bool carriesOver =
            context.loop && (effect.hasEvents() || effect.isGroup()) && context.end >= context.loop.end();
        return carriesOver || context.spans(tick);
    }
    const std::optional<std::size_t> outer = graph_->tree.nodes[firing->layer].parent;
    const Tick age = tick - firing->tick;
    return age >= context.start && age < context.end && (!outer || shows(*outer, play, tick));
}

Tick Clocks::originOf(std::optional<std::size_t> layer, const Play& play) const {
    const Firing* firing = firingFor(layer, play);
    return (layer ? contexts_[*layer].origin : 0) + (firing != nullptr ? firing->tick : 0);
}

Time Clocks::timeFor(std::optional<std::size_t> layer, const Play& play, Time time) const {
    if (!play.empty())
        time.repeat = firingFor(layer, play) != nullptr ? 0 : time.tick - playback_.loop.wrap(time.tick);
    return time;
}

}  // namespace arclight
