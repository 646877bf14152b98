#include "app/document/edits/tree_edits.hpp"

#include <ranges>

#include "app/document/edits/key_edits.hpp"
#include "app/document/edits/layer_edits.hpp"
#include "app/document/edits/link_edits.hpp"
#include "app/document/edits/transform_edits.hpp"
#include "app/document/search.hpp"
#include "effects/player/registry.hpp"
#include "effects/scene/layer_tree.hpp"
#include "gfx/base/error.hpp"

namespace arclight {
namespace {

bool among(const LayerIds& ids, const std::string& id) {
    return std::ranges::find(ids, id) != ids.end();
}

/// Whether a group of that layer, at any level, is among `ids`.
bool insideAny(const Scene& scene, const Layer& layer, const LayerIds& ids) {
    const Layer* parent = findLayer(scene, layer.settings.parent);
    return parent != nullptr && (among(ids, parent->id) || insideAny(scene, *parent, ids));
}

void addRows(const Scene& scene, const std::string& parent, int depth, const LayerIds& folded,
             std::string_view search, std::vector<TreeRow>& rows) {
    for (std::size_t i = scene.layers.size(); i-- > 0;) {
        const Layer& layer = scene.layers[i];
        if (layer.settings.parent != parent) continue;
        rows.push_back({i, depth});
        if (layer.effect->info.isGroup() && !(search.empty() && among(folded, layer.id)))
            addRows(scene, layer.id, depth + 1, folded, search, rows);
        if (rows.back().layer == i && !matches(search, {layer.label(), layer.id, layer.effect->info.name}))
            rows.pop_back();
    }
}

/// `ids` are outermost. They go to just before or after `anchor` in the list, and into `parent`.
void moveBeside(Scene& scene, const LayerIds& ids, const std::string& anchor, bool after,
                const std::string& parent) {
    nameLinksById(scene);
    const Transform outer = restingTransform(scene, parent);
    std::vector<Layer> moved;
    for (const std::string& id : ids) {
        Layer& layer = moved.emplace_back(*findLayer(scene, id));
        keepPlace(layer, restingTransform(scene, layer.settings.parent), outer);
        layer.settings.parent = parent;
    }
    std::erase_if(scene.layers, [&](const Layer& layer) { return among(ids, layer.id); });
    const auto place = std::ranges::find(scene.layers, anchor, &Layer::id);
    scene.layers.insert(after && place != scene.layers.end() ? place + 1 : place, moved.begin(), moved.end());
}

}  // namespace

std::vector<TreeRow> listLayers(const Scene& scene, const LayerIds& folded, std::string_view search) {
    std::vector<TreeRow> rows;
    addRows(scene, "", 0, folded, search, rows);
    return rows;
}

LayerIds outermost(const Scene& scene, const LayerIds& ids) {
    LayerIds outer;
    for (const std::size_t index : withContents(scene, ids)) {
        if (!insideAny(scene, scene.layers[index], ids)) outer.push_back(scene.layers[index].id);
    }
    return outer;
}

std::vector<std::size_t> withContents(const Scene& scene, const LayerIds& ids) {
    std::vector<std::size_t> indexes = LayerTree(scene).drawOrder;
    std::erase_if(indexes, [&](std::size_t index) {
        return !among(ids, scene.layers[index].id) && !insideAny(scene, scene.layers[index], ids);
    });
    return indexes;
}

bool isLocked(const Scene& scene, std::string_view id) {
    const Layer* layer = findLayer(scene, id);
    return layer != nullptr && (layer->settings.locked || isLocked(scene, layer->settings.parent));
}

void dropLayers(Scene& scene, const LayerIds& ids, const std::string& target, Drop drop) {
    const Layer* found = findLayer(scene, target);
    if (found == nullptr || among(ids, target)) return;
    if (insideAny(scene, *found, ids)) throw InputError("A group cannot go inside itself");
    const LayerIds moving = outermost(scene, ids);
    const bool into = drop == Drop::Inside && found->effect->info.isGroup();
    const std::string parent = into ? target : found->settings.parent;
    editIfValid(scene, [&](Scene& edited) {
        // In a group they go in front.
        std::string anchor = target;
        for (const Layer& layer : edited.layers) {
            if (into && layer.settings.parent == target && !among(moving, layer.id)) anchor = layer.id;
        }
        moveBeside(edited, moving, anchor, drop != Drop::Behind, parent);
        if (drop != Drop::Inside || into) return;
        LayerIds all = moving;
        all.push_back(target);
        groupLayers(edited, all);
    });
}

void restack(Scene& scene, const std::string& id, bool forward) {
    const std::optional<std::size_t> index = scene.indexOf(id);
    if (!index) return;
    const std::ptrdiff_t step = forward ? 1 : -1;
    for (auto i = static_cast<std::ptrdiff_t>(*index) + step; i >= 0 && i < std::ssize(scene.layers);
         i += step) {
        Layer& other = scene.layers[static_cast<std::size_t>(i)];
        if (other.settings.parent != scene.layers[*index].settings.parent) continue;
        nameLinksById(scene);
        return std::swap(other, scene.layers[*index]);
    }
}

std::string groupLayers(Scene& scene, const LayerIds& ids) {
    const LayerIds members = outermost(scene, ids);
    if (members.empty()) throw InputError("Select the layers to group");
    std::string id;
    editIfValid(scene, [&](Scene& edited) {
        const auto holds = [](const Effect& effect) { return effect.info.isGroup(); };
        id = addLayer(edited, *std::ranges::find_if(registeredEffects(), holds)).front();
        const std::string parent = findLayer(edited, members.back())->settings.parent;
        moveBeside(edited, {id}, members.back(), true, parent);
        Layer& group = *findLayer(edited, id);
        group.settings.name = "Group";
        group.transform = {.pivot = group.transform.pivot};
        moveBeside(edited, members, id, true, id);
        centrePivot(edited, id);
    });
    return id;
}

LayerIds ungroup(Scene& scene, const std::string& group) {
    const Layer* found = findLayer(scene, group);
    if (found == nullptr || !found->effect->info.isGroup()) return {group};
    const Layer old = *found;
    LayerIds members;
    for (const Layer& layer : scene.layers) {
        if (layer.settings.parent == group) members.push_back(layer.id);
    }
    editIfValid(scene, [&](Scene& edited) {
        moveBeside(edited, members, group, true, old.settings.parent);
        for (const std::string& id : members) {
            Layer& layer = *findLayer(edited, id);
            layer.settings.visible &= old.settings.visible;
            layer.settings.timeScale *= old.settings.timeScale;
            if (layer.mask.layer.empty() && old.mask.layer != id) layer.mask = old.mask;
            if (!layer.on.layer.empty()) continue;
            const Tick start = tickAt(layer.settings.start);
            slideLayer(layer,
                       tickAt(old.settings.start + layer.settings.start / old.settings.timeScale) - start);
            if (layer.settings.end == 0) layer.settings.end = old.settings.end;
            if (old.on.layer.empty()) continue;
            // The group's pivot is what landed on the strike.
            layer.on = old.on;
            movePivot(layer,
                      fromCanvas(layer.transform.matrix(), old.transform.pivot + old.transform.offset));
            layer.transform.offset = old.transform.offset;
        }
        removeLayers(edited, {group});
    });
    return members;
}

}  // namespace arclight
