#include "app/editor/state/selection.hpp"

#include "app/document/edits/tree_edits.hpp"

namespace arclight::editor {

LayerIds Selection::editable() const {
    LayerIds ids = layers;
    std::erase_if(ids, [&](const std::string& id) { return isLocked(scene_, id); });
    return ids;
}

void Selection::select(LayerIds ids) {
    layers = std::move(ids);
    keys.clear();
    renaming = false;
    if (tab == InspectorTab::Scene && !layers.empty()) tab = InspectorTab::Effect;
}

void Selection::toggle(const std::string& id) {
    LayerIds ids = layers;
    if (std::erase(ids, id) == 0) ids.push_back(id);
    select(ids);
}

void Selection::selectMainLayer() {
    const std::vector<Layer>& all = scene_.layers;
    const auto lightning =
        std::ranges::find_if(all, [](const Layer& each) { return each.effect->info.isLightning(); });
    select(all.empty() ? LayerIds() : LayerIds{lightning == all.end() ? all.front().id : lightning->id});
}

void Selection::leadTo(const ValueRef& value) {
    const std::optional<Property> property = findValue(scene_, value);
    if (!property) return;
    const Block block = property->address.block;
    if (!value.layer.empty()) select({value.layer});
    if (block != Block::Inputs) {
        tab = value.layer.empty()                                  ? InspectorTab::Scene
              : block == Block::FilterValues                       ? InspectorTab::Filters
              : block == Block::Layer || block == Block::Transform ? InspectorTab::Layer
                                                                   : InspectorTab::Effect;
    }
    sought = value;
}

bool Selection::dropMissing() {
    std::erase_if(keys, [&](const KeyRef& key) { return findKey(scene_, key) == nullptr; });
    return std::erase_if(layers, [&](const std::string& id) { return !scene_.indexOf(id); }) > 0;
}

}  // namespace arclight::editor
