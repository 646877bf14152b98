#include "effects/player/scene_warnings.hpp"

#include <fmt/format.h>

#include "effects/scene/preset/names.hpp"

namespace arclight {
namespace {

void warnOfMissingStrokes(const SceneGraph& graph, std::size_t index, std::vector<Note>& notes) {
    const Layer& layer = graph.scene.layers[index];
    for (std::size_t row = 0; row < layer.effect->schema.size() && !graph.tree.nodes[index].named; ++row) {
        if (!layer.effect->schema[row].namesLayer) continue;
        const auto& id = std::get<std::string>(layer.params.values[row]);
        if (id.empty()) continue;
        std::vector<std::string> ids;
        for (const Layer& other : graph.scene.layers) {
            if (other.effect->info.isLightning()) ids.push_back(other.id);
        }
        notes.push_back({fmt::format("layers.{}", index),
                         fmt::format("no lightning layer has the id \"{}\"; {}", abridged(id),
                                     ids.empty() ? "add one" : suggestName(ids, id))});
    }
}

void warnOfIdleAgeing(const Layer& layer, const std::string& path, std::vector<Note>& notes) {
    for (std::size_t i = 0; i < layer.effect->schema.size() && layer.trailed(); ++i) {
        const ParamInfo& row = layer.effect->schema[i];
        const bool used = layer.params.values[i] != row.defaultValue || layer.animates(row.key);
        if (row.role != Role::Ageing || !used) continue;
        notes.push_back(
            {path, fmt::format("{} needs a trail of 0: a strike in a trail stays as it was born", row.key)});
    }
}

void warnOfOpenTracks(const Animation& animation, const std::string& path, Loop loop, Tick origin,
                      std::vector<Note>& notes) {
    for (const Track& track : animation.tracks) {
        if (!loop || track.valueAt(loop.start - origin) == track.valueAt(loop.end() - origin)) continue;
        notes.push_back(
            {path,
             fmt::format(
                 "the track \"{}\" does not close the loop: it ends on another value than it starts with",
                 track.path)});
    }
}

}  // namespace

std::vector<Note> warningsAbout(const SceneGraph& graph, const Playback& playback) {
    std::vector<Note> notes;
    notes.reserve(graph.idleBindings.size());
    for (const std::string& fault : graph.idleBindings) notes.push_back({"", fault});
    warnOfOpenTracks(graph.scene, "keys", playback.loop, 0, notes);
    for (std::size_t i = 0; i < graph.layers.size(); ++i) {
        const LayerNode& node = graph.tree.nodes[i];
        const std::string path = fmt::format("layers.{}", i);
        warnOfMissingStrokes(graph, i, notes);
        if (!node.enabled) continue;
        warnOfIdleAgeing(graph.scene.layers[i], path, notes);
        if (!node.root) warnOfOpenTracks(graph.scene.layers[i], path, playback.loop, node.origin, notes);

        const auto followsCanvas = [&](std::size_t channel) { return graph.channels[channel].viaCanvas; };
        if (node.root && std::ranges::any_of(graph.layers[i].upstreamOf(Rows::Prepared), followsCanvas))
            notes.push_back(
                {path, "its shape is made once for all its plays, so a bound point moves with each of them"});
    }
    return notes;
}

}  // namespace arclight
