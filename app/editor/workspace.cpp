#include "app/editor/workspace.hpp"

#include <imgui.h>

#include "app/document/link_edits.hpp"
#include "app/document/tree_edits.hpp"
#include "app/document/variant_edits.hpp"

namespace arclight::editor {

Workspace::Workspace(Document opened) : document(std::move(opened)) {
    begin();
}

void Workspace::show(Document opened) {
    document = std::move(opened);
    begin();
}

void Workspace::trySample(const Sample& sample) {
    document.switchTo(sample.preset);
    begin();
}

void Workspace::selectMainLayer() {
    const std::vector<Layer>& layers = scene().layers;
    const auto lightning =
        std::ranges::find_if(layers, [](const Layer& each) { return each.effect->info.isLightning(); });
    select(layers.empty() ? LayerIds()
                          : LayerIds{lightning == layers.end() ? layers.front().id : lightning->id});
}

void Workspace::begin() {
    selectMainLayer();
    folded.clear();
    clipboard.layers.clear();
    ++documentsOpened;
    preview.solos.clear();
    preview.workArea.reset();
    preview.restart();
    preview.reloadFiles();
    message.clear();
    justOpened = true;
    if (!document.path().empty()) preferences.noteRecent(document.path());
}

LayerIds Workspace::editable() const {
    LayerIds ids = selection;
    std::erase_if(ids, [&](const std::string& id) { return isLocked(document.scene, id); });
    return ids;
}

void Workspace::select(LayerIds ids) {
    selection = std::move(ids);
    keys.clear();
    renaming = false;
    if (tab == InspectorTab::Scene && !selection.empty()) tab = InspectorTab::Effect;
}

void Workspace::toggleSelected(const std::string& id) {
    LayerIds ids = selection;
    if (std::erase(ids, id) == 0) ids.push_back(id);
    select(ids);
}

void Workspace::welcome(LayerIds ids) {
    select(std::move(ids));
    tab = InspectorTab::Effect;
    sync(0);
    if (!selection.empty()) preview.reveal(selection.back());
}

void Workspace::leadTo(const ValueRef& value) {
    const std::optional<Property> property = findValue(scene(), value);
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

Tick Workspace::keyTick(const std::string& layer) {
    return std::max<Tick>(preview.tick() - preview.spaceOf(layer).origin, 0);
}

OriginOf Workspace::origins() {
    return [this](const std::string& layer) { return preview.spaceOf(layer).origin; };
}

void Workspace::set(const ValueRef& target, const Value& value) {
    const auto setIn = [&](Scene& edited) {
        if (const auto owner = ownerOf(edited, target.layer))
            setValue(*owner, target.path, value, keyTick(target.layer));
    };
    const auto* text = std::get_if<std::string>(&value);
    if (text != nullptr && target.path == "on.layer")
        return relate([&](Scene& edited) { setTrigger(*findLayer(edited, target.layer), *text); });
    // Text may be another layer's id.
    if (text != nullptr) return relate(setIn);
    if (const auto row = findValue(scene(), target); row && row->info.convert != nullptr)
        return switchVariant(scene().layers[row->address.layer], row->address.param.row, value,
                             scene().inputs);
    // While time ran, a drag would leave a key on every tick.
    if (findTrack(scene(), target) != nullptr) preview.playing = false;
    touch(target);
    setIn(scene());
}

void Workspace::touch(const ValueRef& target) {
    // A keyed value is edited at the playhead, so that is the moment to show.
    if (ImGui::IsMouseDown(ImGuiMouseButton_Left) && findTrack(scene(), target) == nullptr)
        preview.hold(target.layer);
}

bool Workspace::snaps() const {
    return snapping != ImGui::GetIO().KeyCtrl;
}

void Workspace::sync(double seconds) {
    try {
        document.loadShaders();
        preview.sync(scene(), selection, seconds);
    } catch (const InputError& error) {
        message = error.what();
        document.rollBack();
        attempt([&] { preview.sync(scene(), selection, seconds); });
    }
    // An undo or a reload may have taken them away.
    const bool lost =
        std::erase_if(selection, [&](const std::string& id) { return !scene().indexOf(id); }) > 0;
    if (lost && selection.empty() && sampling()) selectMainLayer();
    std::erase_if(keys, [&](const KeyRef& key) { return findKey(scene(), key) == nullptr; });
}

void Workspace::relate(const std::function<void(Scene&)>& edit) {
    attempt([&] { editSoundly(scene(), edit); });
}

void Workspace::attempt(const std::function<void()>& action) {
    try {
        action();
    } catch (const std::exception& error) {
        message = error.what();
    }
}

}  // namespace arclight::editor
