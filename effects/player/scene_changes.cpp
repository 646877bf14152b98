#include "effects/player/scene_changes.hpp"

namespace arclight {
namespace {

/// All that the scene's own values come from.
bool sameOwnValues(const Scene& a, const Scene& b) {
    return a.inputs == b.inputs && a.post == b.post && a.filters == b.filters && a.settings == b.settings &&
           static_cast<const Animation&>(a) == static_cast<const Animation&>(b);
}

/// The sky that the layer recedes into.
std::optional<std::size_t> skyOf(const SceneGraph& graph, std::size_t layer) {
    const std::optional<std::size_t> horizon = graph.layers[layer].horizon;
    return horizon ? graph.channels[*horizon].layer() : std::nullopt;
}

}  // namespace

std::vector<LayerChange> changesBetween(const Resolver& before, const Resolver& after) {
    const SceneGraph& old = before.graph();
    const SceneGraph& graph = after.graph();
    std::vector<LayerChange> changes(graph.layers.size());

    for (std::size_t i = 0; i < changes.size(); ++i) {
        const Layer& layer = graph.scene.layers[i];
        const std::optional<std::size_t> same = old.scene.indexOf(layer.id);
        if (!same || old.scene.layers[*same].effect != layer.effect) continue;
        const bool changed =
            old.scene.layers[*same] != layer ||
            old.tree.nodes[*same].enabled != graph.tree.nodes[i].enabled ||
            old.tree.nodes[*same].isFollowed != graph.tree.nodes[i].isFollowed ||
            old.tree.nodes[*same].followed.has_value() != graph.tree.nodes[i].followed.has_value() ||
            old.tree.nodes[*same].root.has_value() != graph.tree.nodes[i].root.has_value() ||
            before.clocks().contextOf(same, kOnlyPlay) != after.clocks().contextOf(i, kOnlyPlay);
        changes[i] = {same, changed, changed};
        changes[i].redraw |= skyOf(old, *same) != skyOf(graph, i);
    }

    // A change spreads to children, to followers, to lightning under a sky and along links, which may run
    // both ways between two layers.
    const bool sceneChanged = !sameOwnValues(old.scene, graph.scene);
    for (bool spreading = true; spreading;) {
        spreading = false;
        for (std::size_t i = 0; i < changes.size(); ++i) {
            for (const auto source :
                 {graph.tree.nodes[i].parent, graph.tree.nodes[i].followed, skyOf(graph, i)}) {
                if (source && changes[*source].redraw) spreading |= !std::exchange(changes[i].redraw, true);
            }
        }
        for (const Channel& channel : graph.channels) {
            if (channel.binding == nullptr || !channel.address.inLayer()) continue;
            const std::optional<std::size_t> source = graph.channels[channel.source].layer();
            // A link by index leads elsewhere once layers have moved, and the scene's values may be links
            // too.
            const bool stale = source ? changes[*source].redraw || changes[*source].before != source
                                      : sceneChanged || graph.channels[channel.source].binding != nullptr;
            if (stale) spreading |= !std::exchange(changes[channel.address.layer].redraw, true);
        }
    }
    for (std::size_t i = 0; i < changes.size(); ++i) {
        changes[i].prepare |= changes[i].redraw && !graph.scene.layers[i].bindings.empty();
        changes[i].redraw |= old.scene.post.color != graph.scene.post.color;
    }
    return changes;
}

}  // namespace arclight
