#include "effects/scene/layer_tree.hpp"

#include <fmt/format.h>

#include "effects/kit/json/names.hpp"
#include "gfx/base/error.hpp"

namespace arclight {
namespace {

[[noreturn]] void refuseLayer(std::size_t layer, std::string_view key, const std::string& cause) {
    throw InputError(fmt::format("layers.{}.{}: {}", layer, key, cause));
}

std::string quotedId(const Scene& scene, std::size_t layer) {
    return fmt::format("\"{}\"", abridged(scene.layers[layer].id));
}

std::optional<std::size_t> lookUp(const Scene& scene, std::size_t layer, std::string_view key,
                                  const std::string& id) {
    const std::optional<std::size_t> found = scene.indexOf(id);
    if (found || id.empty()) return found;
    std::vector<std::string> ids;
    ids.reserve(scene.layers.size());
    for (const Layer& other : scene.layers) ids.push_back(other.id);
    refuseLayer(layer, key,
                fmt::format("{} names \"{}\", but no layer has that id; {}", quotedId(scene, layer),
                            abridged(id), suggestName(ids, id)));
}

LayerNode nodeOf(const Scene& scene, std::size_t index) {
    const Layer& layer = scene.layers[index];
    LayerNode node{.parent = lookUp(scene, index, "parent", layer.settings.parent),
                   .trigger = lookUp(scene, index, "on.layer", layer.on.layer),
                   .mask = lookUp(scene, index, "mask.layer", layer.mask.layer),
                   .seedFrom = lookUp(scene, index, "seed_from", layer.settings.seedFrom).value_or(index),
                   .enabled = layer.settings.enabled,
                   .seen = layer.settings.visible};
    const EffectInfo& effect = layer.effect->info;
    node.flat = (effect.isPlain() || effect.isGroup()) && !effect.plain().runsShader && !layer.drawnApart();
    if (node.parent && !scene.layers[*node.parent].effect->info.isGroup()) {
        refuseLayer(index, "parent",
                    fmt::format("{} cannot be in {}, which is not a group", quotedId(scene, index),
                                quotedId(scene, *node.parent)));
    }
    for (std::size_t row = 0; row < layer.effect->schema.size(); ++row) {
        const std::optional<LayerChoice> choice = layer.effect->schema[row].namesLayer;
        const auto named =
            choice ? scene.indexOf(std::get<std::string>(layer.params.values[row])) : std::nullopt;
        if (!choice || !named || !scene.layers[*named].effect->info.suits(*choice)) continue;
        (scene.layers[*named].effect->info.isLightning() ? node.named : node.followed) = named;
    }
    return node;
}

/// Completes each node after those that it depends on.
class TreeWalk {
public:
    TreeWalk(const Scene& scene, std::vector<LayerNode>& nodes)
        : scene_(scene), nodes_(nodes), levels_(nodes.size()), maskLevels_(nodes.size()) {}

    void place(std::size_t index) {
        if (levels_[index] > 0) return;
        LayerNode& node = nodes_[index];
        enter(index, node.followed ? "triggers and outlines" : "parents or triggers");
        for (const auto other : {node.parent, node.trigger, node.followed}) {
            if (other) place(*other);
        }
        trail_.pop_back();

        levels_[index] = node.parent ? levels_[*node.parent] + 1 : 1;
        if (levels_[index] - (scene_.layers[index].effect->info.isGroup() ? 0 : 1) > limits::kGroupLevels) {
            refuseLayer(index, "parent",
                        fmt::format("{} passes the limit of {} levels of groups", quotedId(scene_, index),
                                    limits::kGroupLevels));
        }
        inherit(index, node.parent ? nodes_[*node.parent] : LayerNode{.pace = {scene_.settings.timeScale}});
        if (node.trigger) addTrigger(index, *node.trigger);
    }

    std::size_t seedOf(std::size_t index) {
        if (scene_.layers[index].settings.seedFrom.empty()) return index;
        enter(index, "seed_from");
        nodes_[index].seedFrom = seedOf(nodes_[index].seedFrom);
        trail_.pop_back();
        return nodes_[index].seedFrom;
    }

    /// Drawing a layer draws its mask and its children. Returns how many masks deep that goes.
    std::size_t maskLevelOf(std::size_t index) {
        if (const std::optional<std::size_t> known = maskLevels_[index]) return *known;
        enter(index, "masks");
        const std::optional<std::size_t> mask = nodes_[index].mask;
        std::size_t level = mask ? maskLevelOf(*mask) + 1 : 0;
        for (std::size_t child = 0; child < nodes_.size(); ++child) {
            if (nodes_[child].parent == index) level = std::max(level, maskLevelOf(child));
        }
        trail_.pop_back();
        if (level > limits::kMaskLevels) {
            refuseLayer(index, "mask",
                        fmt::format("{} passes the limit of {} levels of masks", quotedId(scene_, index),
                                    limits::kMaskLevels));
        }
        maskLevels_[index] = level;
        return level;
    }

private:
    void enter(std::size_t index, std::string_view what) {
        const auto first = std::ranges::find(trail_, index) - trail_.begin();
        trail_.push_back(index);
        if (first + 1 == std::ssize(trail_)) return;
        std::vector<std::string> ids;
        for (auto each = trail_.begin() + first; each != trail_.end(); ++each)
            ids.push_back(quotedId(scene_, *each));
        throw InputError(fmt::format("layers.{}: a loop of {}: {}", index, what, joined(ids, " -> ")));
    }

    void inherit(std::size_t index, const LayerNode& parent) const {
        LayerNode& node = nodes_[index];
        const LayerSettings& settings = scene_.layers[index].settings;
        node.enabled &= parent.enabled;
        node.seen &= parent.seen;
        node.hue = settings.hue + (node.parent ? parent.hue : scene_.settings.hue);
        node.root = parent.root;
        node.roots = parent.roots;
        node.origin = node.trigger ? 0 : parent.start;
        node.start = node.origin + tickAt(settings.start);
        // At its start, its own clock agrees with its group's.
        const auto start = static_cast<double>(node.start);
        const Pace inParent{settings.timeScale, start - start * settings.timeScale};
        node.outerRate = parent.pace.rate;
        node.pace = {parent.pace.rate * inParent.rate, inParent.own(node.trigger ? 0 : parent.pace.shift)};
        if (std::max(node.pace.rate, 1 / node.pace.rate) > limits::kTimeScale * (1 + 1e-9)) {
            refuseLayer(
                index, "time_scale",
                fmt::format("with its groups and the scene, {} passes the limit of {} times faster or slower",
                            quotedId(scene_, index), limits::kTimeScale));
        }

        const Tick duration = node.pace.tickAt(scene_.settings.duration * kTicksPerSecond);
        const Tick endless = node.trigger ? std::max<Tick>(duration, 1) : kNever;
        node.end = settings.end > 0 ? node.origin + tickAt(settings.end) : endless;
        if (!node.trigger) node.end = std::min(node.end, inParent.firstIn(parent.end));
        node.longestStep = Pace{inParent.rate}.firstIn(parent.longestStep) +
                           (settings.fps > 0 ? tickAt(1 / settings.frameRate()) + 1 : 0);
    }

    void addTrigger(std::size_t index, std::size_t trigger) {
        if (!scene_.layers[trigger].effect->info.isLightning()) {
            refuseLayer(index, "on.layer",
                        fmt::format("{} waits for {}, which is not lightning and never strikes",
                                    quotedId(scene_, index), quotedId(scene_, trigger)));
        }
        LayerNode& node = nodes_[index];
        for (const std::size_t root : nodes_[trigger].roots) {
            if (std::ranges::count(node.roots, root) == 0) node.roots.push_back(root);
        }
        node.roots.push_back(index);
        node.root = index;
        if (node.roots.size() <= limits::kTriggerLevels) return;
        std::vector<std::string> ids;
        ids.reserve(node.roots.size());
        for (const std::size_t root : node.roots) ids.push_back(quotedId(scene_, root));
        refuseLayer(index, "on",
                    fmt::format("it passes the limit of {} levels of triggers: {}", limits::kTriggerLevels,
                                joined(ids, " -> ")));
    }

    const Scene& scene_;
    std::vector<LayerNode>& nodes_;
    std::vector<std::size_t> levels_;  ///< 1 at the top; 0 until it has been placed.
    std::vector<std::optional<std::size_t>> maskLevels_;
    std::vector<std::size_t> trail_;
};

void addChildren(LayerTree& tree, std::optional<std::size_t> parent) {
    for (std::size_t i = 0; i < tree.nodes.size(); ++i) {
        LayerNode& node = tree.nodes[i];
        if (node.parent != parent) continue;
        node.inMask = node.masks || (parent && tree.nodes[*parent].inMask);
        node.place = tree.drawOrder.size();
        tree.drawOrder.push_back(i);
        addChildren(tree, i);
        node.descendants = tree.drawOrder.size() - node.place - 1;
        if (parent && !node.flat) tree.nodes[*parent].flat = false;
    }
}

}  // namespace

LayerTree::LayerTree(const Scene& scene) {
    for (std::size_t i = 0; i < scene.layers.size(); ++i) nodes.push_back(nodeOf(scene, i));
    TreeWalk walk(scene, nodes);
    for (std::size_t i = 0; i < nodes.size(); ++i) {
        walk.place(i);
        walk.seedOf(i);
    }
    for (std::size_t i = 0; i < nodes.size(); ++i) walk.maskLevelOf(i);
    for (LayerNode& node : nodes) {
        if (node.mask && !(node.enabled && nodes[*node.mask].enabled)) node.mask.reset();
        if (node.mask) nodes[*node.mask].masks = true;
        if (node.followed) nodes[*node.followed].isFollowed = true;
    }
    addChildren(*this, std::nullopt);
}

std::optional<std::size_t> LayerTree::groupOfBoth(std::size_t one, std::size_t other) const {
    if (isIn(other, one)) return one;
    const std::optional<std::size_t> parent = nodes[one].parent;
    return parent ? groupOfBoth(*parent, other) : std::nullopt;
}

bool LayerTree::isIn(std::size_t layer, std::size_t group) const {
    const std::optional<std::size_t> parent = nodes[layer].parent;
    return layer == group || (parent && isIn(*parent, group));
}

}  // namespace arclight
