#include "effects/player/scene_warnings.hpp"

#include <fmt/format.h>

#include "effects/kit/json/names.hpp"

namespace arclight {
namespace {

void warnOfMissingStrokes(const SceneGraph& graph, std::size_t index, std::vector<Note>& notes) {
    const Layer& layer = graph.scene.layers[index];
    const LayerNode& node = graph.tree.nodes[index];
    for (std::size_t row = 0; row < layer.effect->schema.size() && !node.named && !node.followed; ++row) {
        const std::optional<LayerChoice> choice = layer.effect->schema[row].namesLayer;
        if (!choice) continue;
        const auto& id = std::get<std::string>(layer.params.values[row]);
        if (id.empty()) continue;
        std::vector<std::string> ids;
        for (const Layer& other : graph.scene.layers) {
            if (other.effect->info.suits(*choice)) ids.push_back(other.id);
        }
        notes.push_back({fmt::format("layers.{}", index),
                         fmt::format("no {} has the id \"{}\"; {}",
                                     choice == LayerChoice::Edges   ? "image or ribbon"
                                     : choice == LayerChoice::Lines ? "image, ribbon or lightning layer"
                                                                    : "lightning layer",
                                     abridged(id), ids.empty() ? "add one" : suggestName(ids, id))});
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

/// A rotation also comes back to where it was after whole turns.
bool endsAsItStarts(const Track& track, Tick first, Tick last) {
    const Value start = track.valueAt(first);
    const Value end = track.valueAt(last);
    if (track.path != "transform.rotation") return start == end;
    return std::abs(std::remainder(std::get<double>(end) - std::get<double>(start), 360.0)) < 1e-3;
}

void warnOfOpenTracks(const Animation& animation, const std::string& path, Loop loop, Tick origin,
                      std::vector<Note>& notes) {
    for (const Track& track : animation.tracks) {
        if (!loop || endsAsItStarts(track, loop.start - origin, loop.end() - origin)) continue;
        notes.push_back(
            {path,
             fmt::format(
                 "the track \"{}\" does not close the loop: it ends on another value than it starts with",
                 track.path)});
    }
}

/// How a layer begins, as the preset has it.
struct Opening {
    std::vector<Event> events;  ///< Those of its first tick.
    bool flat = false;          ///< Whether its scale, or a group's, is 0 then.
};

Opening openingOf(const PlayingScene& scene, std::size_t layer) try {
    Opening opening;
    PreparedEffect* effect = scene.effects[layer].effect();
    if (effect == nullptr || scene.effects[layer].busy()) return opening;
    Resolver resolver = scene.resolver;
    WorkBudget work;
    const LayerContext context = scene.clocks().contextOf(layer, kOnlyPlay);
    LayerParams params(resolver, layer, kOnlyPlay, work, LayerParams::Use::Playing);
    const Time start = context.timeAt(context.start);
    effect->clone()->events({start, context, params, {}, work}, {start.tick, start.tick}, opening.events);
    opening.flat = resolver.toCanvas(layer, params.queryAt(start)).flattens();
    return opening;
} catch (const InputError&) {
    return {};  // Drawing the layer reports the limit that it has passed.
}

void warnOfSpace(const PlayingScene& scene, std::size_t index, const std::string& path,
                 std::vector<Note>& notes) {
    const Layer& layer = scene.layer(index);
    if (layer.settings.space != layer.space())
        notes.push_back(
            {path, "its space has no effect: only particles, ribbons and a trail's strikes stay behind"});
    if (!layer.effect->info.isEmitter() || layer.space() == Space::Layer) return;
    bool scaled = false;
    for (std::optional each = index; each; each = scene.node(*each).parent)
        scaled = scaled || scene.layer(*each).animates("transform.scale");
    const Opening opening = scaled ? openingOf(scene, index) : Opening{};
    if (opening.flat && std::ranges::count(opening.events, Cause::Schedule, &Event::cause) > 0)
        notes.push_back(
            {path, R"(its burst is born at a scale of 0, and never seen; set its space to "layer")"});
}

void warnOfLateMarkers(const Layer& layer, const LayerNode& node, const std::string& path,
                       std::vector<Note>& notes) {
    for (const Marker& marker : layer.markers) {
        if (node.start + tickAt(marker.time) <= node.end) continue;
        notes.push_back(
            {path, fmt::format("the marker \"{}\" comes after the layer's end, so it is never cued",
                               abridged(marker.name))});
    }
}

/// The channels that are read for one strike at a time, or for the play that it has triggered.
std::vector<std::size_t> readForStrikes(const PlayingScene& scene) {
    const SceneGraph& graph = scene.resolver.graph();
    std::vector<std::size_t> read;
    for (std::size_t i = 0; i < graph.channels.size(); ++i) {
        const std::optional<std::size_t> layer = graph.channels[i].layer();
        if (layer && scene.node(*layer).root) read.push_back(i);
    }
    for (std::size_t i = 0; i < graph.layers.size(); ++i) {
        const bool triggered = scene.node(i).root.has_value();
        for (std::optional each = i; each && triggered; each = scene.node(*each).parent)
            read.push_back(graph.layers[*each].opacity);
        if (!graph.layers[i].latches || !(triggered || scene.layer(i).effect->info.hasEvents())) continue;
        if (!triggered && std::ranges::count(openingOf(scene, i).events, EventKind::Steady, &Event::kind) > 0)
            continue;
        // A rate decides when strikes are born, so it comes before any of them.
        std::ranges::copy_if(graph.shaping(i), std::back_inserter(read), [&](std::size_t channel) {
            return triggered || !graph.channels[channel].integrated;
        });
    }
    return graph.withUpstream(std::move(read));
}

void warnOfIdleLatches(const PlayingScene& scene, std::vector<Note>& notes) {
    const SceneGraph& graph = scene.resolver.graph();
    const std::vector<std::size_t> read =
        graph.hasLatches ? readForStrikes(scene) : std::vector<std::size_t>();
    for (std::size_t i = 0; i < graph.channels.size(); ++i) {
        const Channel& channel = graph.channels[i];
        if (channel.binding == nullptr || !channel.binding->latch) continue;
        if (channel.latched() && std::ranges::count(read, i) > 0) continue;
        const std::string owner =
            channel.address.inLayer() ? fmt::format("layers.{}.", channel.address.layer) : "";
        notes.push_back({fmt::format("{}bind.{}", owner, channel.binding->path),
                         channel.prepared
                             ? "its latch has no effect: this value is prepared once for all strikes"
                             : "its latch has no effect: no strike or triggered play has this "
                               "value to itself"});
    }
}

}  // namespace

std::vector<Note> warningsAbout(const PlayingScene& scene) {
    const SceneGraph& graph = scene.resolver.graph();
    const auto loopOf = [&](std::optional<std::size_t> layer) {
        return scene.clocks().contextOf(layer, kOnlyPlay).loop;
    };
    std::vector<Note> notes;
    notes.reserve(graph.idleBindings.size());
    for (const std::string& fault : graph.idleBindings) notes.push_back({"", fault});
    warnOfOpenTracks(graph.scene, "keys", loopOf(std::nullopt), 0, notes);
    for (std::size_t i = 0; i < graph.layers.size(); ++i) {
        const LayerNode& node = graph.tree.nodes[i];
        const std::string path = fmt::format("layers.{}", i);
        warnOfMissingStrokes(graph, i, notes);
        if (!node.enabled) continue;
        warnOfIdleAgeing(graph.scene.layers[i], path, notes);
        warnOfSpace(scene, i, path, notes);
        if (!node.mask && !graph.scene.layers[i].mask.layer.empty())
            notes.push_back(
                {path,
                 R"(its mask is turned off, or a guide, so it masks nothing; to hide a mask, set its "visible" to false)"});
        warnOfLateMarkers(graph.scene.layers[i], node, path, notes);
        if (!node.root) warnOfOpenTracks(graph.scene.layers[i], path, loopOf(i), node.origin, notes);

        const auto followsCanvas = [&](std::size_t channel) { return graph.channels[channel].viaCanvas; };
        if (node.root && std::ranges::any_of(graph.layers[i].upstreamOf(Rows::Prepared), followsCanvas))
            notes.push_back(
                {path, "its shape is made once for all its plays, so a bound point moves with each of them"});
    }
    warnOfIdleLatches(scene, notes);
    return notes;
}

}  // namespace arclight
