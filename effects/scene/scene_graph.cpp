#include "effects/scene/scene_graph.hpp"

#include <set>

#include <fmt/format.h>

#include "effects/kit/camera.hpp"
#include "effects/kit/json/names.hpp"
#include "effects/scene/link_loops.hpp"
#include "gfx/base/error.hpp"

namespace arclight {
namespace {

/// What may be bound to what.
enum class Family { Number, Point, Color, Other };

Family familyOf(const ParamInfo& row) {
    const Kind kind = row.kind;
    if (isNumber(kind) || (kind == Kind::Switch && row.animatable)) return Family::Number;
    if (isPoint(kind)) return Family::Point;
    return isColor(kind) ? Family::Color : Family::Other;
}

std::string_view nounOf(Family family) {
    constexpr std::array kNouns{"a number", "a point", "a colour", "no number, point or colour"};
    return kNouns[static_cast<std::size_t>(family)];
}

std::string whyMissing(const Scene& scene, const Binding& binding) {
    std::vector<std::string> names;
    std::string_view rest = binding.link;
    if (!binding.input.empty()) {
        for (const Input& input : scene.inputs) names.push_back(input.name);
        return fmt::format("there is no input \"{}\"; {}", abridged(binding.input),
                           names.empty() ? "add it to \"inputs\"" : suggestName(names, binding.input));
    }
    if (const auto layer = takeLayer(scene, rest)) {
        forEachTrackTarget(scene.layers[*layer], [&](const std::string& path, const ParamInfo&) {
            names.push_back(fullPath(scene.layers[*layer].id, path));
        });
        // The commonest slip is to leave out "params".
        const std::string meant = fullPath(scene.layers[*layer].id, rest);
        if (findProperty(scene, meant)) names = {meant};
    } else if (const auto steps = split(binding.link, ".");
               steps.size() > 1 && foldName(steps[0]) == "layers") {
        for (const Layer& other : scene.layers) names.push_back(other.id);
        if (names.empty()) return "there is no layer";
        return fmt::format("no layer has the id \"{}\"; {}", abridged(steps[1]),
                           suggestName(names, steps[1]));
    } else {
        forEachTrackTarget(scene, [&](const std::string& path, const ParamInfo&) { names.push_back(path); });
    }
    return fmt::format("there is no value at \"{}\"; {}", abridged(binding.link),
                       suggestName(names, binding.link));
}

}  // namespace

Channel::Channel(const Property& property)
    : address(property.address),
      kind(property.info.kind),
      limits(property.info.limits),
      role(property.info.role),
      positional(property.info.onCanvas || kind == Kind::Point3),
      prepared(property.info.prepared),
      integrated(property.info.integrated),
      optional(property.info.optional),
      constant(address.inShader() ? limited(property.info, property.value) : property.value) {}

SceneGraph::SceneGraph(Scene source) : scene(std::move(source)), tree(scene), layers(scene.layers.size()) {
    const std::size_t opacityRow = findRow(layerTable().schema(), kOpacityTrack).value_or(0);
    for (std::size_t i = 0; i < layers.size(); ++i) {
        layers[i].opacity = channelAt({Block::Layer, i, {opacityRow}});
        for (std::size_t row = 0; row < kTransformRows; ++row)
            layers[i].transform[row] = channelAt({Block::Transform, i, {row}});
        if (const auto row = scene.layers[i].effect->rowWith(Role::Remoteness))
            layers[i].remoteness = channelAt({Block::Params, i, {*row}});
    }
    addAnimation(scene, std::nullopt);
    for (std::size_t i = 0; i < layers.size(); ++i) addAnimation(scene.layers[i], i);
    findHorizons();
    refuseLinkLoops(*this);
    findUpstream();

    hasLatches = std::ranges::any_of(channels, &Channel::latched);
    const auto latched = [&](std::size_t channel) { return channels[channel].latched(); };
    for (std::size_t i = 0; i < layers.size(); ++i) {
        layers[i].latches = hasLatches && std::ranges::any_of(shaping(i), latched);
        if (scene.layers[i].effect->info.isSweep()) layers[i].sweeping = shaping(i);
        if (tree.nodes[i].enabled && scene.layers[i].space() == Space::World) inWorld.push_back(i);
    }
}

std::optional<std::size_t> SceneGraph::find(const Address& address) const {
    const auto found = indexes_.find(address);
    return found == indexes_.end() ? std::nullopt : std::optional(found->second);
}

std::size_t SceneGraph::channelOf(const Property& property) {
    const auto [entry, added] = indexes_.emplace(property.address, channels.size());
    if (added) channels.emplace_back(property);
    return entry->second;
}

std::size_t SceneGraph::channelAt(const Address& address) {
    if (const auto property = propertyAt(scene, address)) return channelOf(*property);
    throw std::logic_error("a table lacks a row that the scene graph relies on");
}

void SceneGraph::addAnimation(const Animation& animation, std::optional<std::size_t> layer) {
    // The reader lets in no entry that names nothing, but an edit may leave one.
    for (const Track& track : animation.tracks) {
        if (const auto target = findTarget(scene, layer, track.path))
            channels[channelOf(*target)].track = &track;
    }
    for (const Wiggle& wiggle : animation.wiggles) {
        const auto target = findTarget(scene, layer, wiggle.path);
        if (target && wiggle.amount > 0) channels[channelOf(*target)].wiggle = &wiggle;
    }
    for (const Binding& binding : animation.bindings) {
        try {
            if (const auto target = findTarget(scene, layer, binding.path))
                connect(channelOf(*target), binding);
        } catch (const InputError& error) {
            const std::string fault =
                layer ? fmt::format("layers.{}.bind.{}: in \"{}\", {}", *layer, binding.path,
                                    abridged(scene.layers[*layer].id), error.what())
                      : fmt::format("bind.{}: {}", binding.path, error.what());
            // A change to a shader must not keep the presets that use it from opening.
            const bool mismatched = isShaderTrack(binding.path) && findProperty(scene, binding.source());
            if (!mismatched && !leadsIntoShader(scene, binding.source())) throw InputError(fault);
            idleBindings.push_back(fault);
        }
    }
}

void SceneGraph::connect(std::size_t target, const Binding& binding) {
    const std::optional<Property> source = findProperty(scene, binding.source());
    if (!source) throw InputError(whyMissing(scene, binding));
    const Family given = source->axis ? Family::Number : familyOf(source->info);
    const Family wanted = binding.curve.empty()
                              ? familyOf({.kind = channels[target].kind, .animatable = true})
                              : Family::Number;
    if (given != wanted) {
        throw InputError(fmt::format("{} is {}, but {} {}{}", abridged(binding.source()), nounOf(given),
                                     binding.curve.empty() ? "this is" : "a curve maps", nounOf(wanted),
                                     given == Family::Number ? "; map it with a \"curve\"" : ""));
    }

    const std::size_t from = channelOf(*source);
    Channel& channel = channels[target];
    channel.binding = &binding;
    channel.source = from;
    channel.axis = source->axis;
    const bool flat = channel.kind == Kind::Point2 && channels[from].kind == Kind::Point2;
    channel.viaCanvas = given == Family::Point && channel.positional && channels[from].positional &&
                        !(flat && spaceOf(channel) == spaceOf(channels[from]));
    if (!channel.viaCanvas) return;
    addCamera(target);
    addCamera(from);
}

void SceneGraph::addCamera(std::size_t point) {
    const std::size_t layer = channels[point].address.layer;
    if (channels[point].kind != Kind::Point3 || !layers[layer].camera.empty()) return;
    const std::optional<std::size_t> first = scene.layers[layer].effect->rowWith(Role::Camera);
    for (std::size_t row = 0; first && row < orbitTable().schema().size(); ++row)
        layers[layer].camera.push_back(channelAt({Block::Params, layer, {*first + row}}));
}

void SceneGraph::findHorizons() {
    // It is the last sky's. One that is turned off serves too, so that hiding it moves no lightning.
    std::optional<Address> last;
    for (const std::size_t i : tree.drawOrder) {
        const std::optional<std::size_t> row = scene.layers[i].effect->rowWith(Role::Horizon);
        if (row && !tree.nodes[i].root && (!last || tree.nodes[i].enabled)) last = {Block::Params, i, {*row}};
    }
    if (!last) return;
    std::vector<std::size_t> read{channelAt(*last)};
    addPlacing(last->layer, read);
    read = withUpstream(std::move(read));
    for (LayerChannels& layer : layers) {
        // A horizon that is linked to where the layer lies cannot also say where that is.
        if (layer.remoteness && std::ranges::count(read, *layer.remoteness) == 0)
            layer.horizon = read.front();
    }
}

void SceneGraph::addPlacing(std::optional<std::size_t> layer, std::vector<std::size_t>& out) const {
    if (!layer) return;
    const LayerChannels& own = layers[*layer];
    out.insert(out.end(), own.transform.begin(), own.transform.end());
    if (own.remoteness) out.push_back(*own.remoteness);
    if (own.horizon) {
        out.push_back(*own.horizon);
        addPlacing(channels[*own.horizon].layer(), out);
    }
    addPlacing(tree.nodes[*layer].parent, out);
}

std::optional<std::size_t> SceneGraph::spaceOf(const Channel& channel) const {
    // A pivot stays where it is, but for the offset, so it is a place in the parent.
    return channel.address.block == Block::Transform ? tree.nodes[channel.address.layer].parent
                                                     : channel.layer();
}

std::vector<std::size_t> SceneGraph::readBy(const Channel& channel) const {
    if (channel.binding == nullptr) return {};
    std::vector<std::size_t> read{channel.source};
    if (!channel.viaCanvas) return read;
    for (const Channel* end : {&channel, &channels[channel.source]}) {
        addPlacing(spaceOf(*end), read);
        if (end->kind == Kind::Point3)
            std::ranges::copy(layers[end->address.layer].camera, std::back_inserter(read));
    }
    return read;
}

std::vector<std::size_t> SceneGraph::withUpstream(std::vector<std::size_t> found) const {
    std::set<std::size_t> seen(found.begin(), found.end());
    for (std::size_t next = 0; next < found.size(); ++next) {
        for (const std::size_t read : readBy(channels[found[next]])) {
            if (seen.insert(read).second) found.push_back(read);
        }
    }
    return found;
}

std::vector<std::size_t> SceneGraph::shaping(std::size_t layer) const {
    std::vector<std::size_t> found = layers[layer].upstreamOf(Rows::All);
    addPlacing(layer, found);
    return withUpstream(std::move(found));
}

void SceneGraph::findUpstream() {
    for (const Rows rows : {Rows::All, Rows::Prepared, Rows::Integrated}) {
        for (std::size_t i = 0; i < channels.size(); ++i) {
            const Channel& channel = channels[i];
            const bool picked =
                rows == Rows::All || (rows == Rows::Prepared ? channel.prepared : channel.integrated);
            if (picked && channel.address.block == Block::Params)
                layers[channel.address.layer].upstreamOf(rows).push_back(i);
        }
        for (LayerChannels& layer : layers) {
            std::vector<std::size_t>& found = layer.upstreamOf(rows);
            found = withUpstream(std::move(found));
            for (const std::size_t channel : found) channels[channel].planned |= rows != Rows::All;
        }
    }
}

}  // namespace arclight
