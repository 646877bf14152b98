#include "app/editor/state/scene_editor.hpp"

#include <imgui.h>

#include "app/document/edits/link_edits.hpp"
#include "app/document/edits/tree_edits.hpp"
#include "app/document/edits/variant_edits.hpp"
#include "app/document/library.hpp"

namespace arclight::editor {

void SceneEditor::set(const ValueRef& target, const Value& value) {
    const auto setIn = [&](Scene& edited) {
        if (const auto owner = ownerOf(edited, target.layer))
            setValue(*owner, target.path, value, preview_.keyTick(target.layer));
    };
    const auto* text = std::get_if<std::string>(&value);
    if (text != nullptr && target.path == kTriggerPath)
        return editChecked([&](Scene& edited) { setTrigger(*findLayer(edited, target.layer), *text); });
    // Text may be another layer's id.
    if (text != nullptr) return editChecked(setIn);
    if (const auto row = findValue(document_.scene, target); row && row->info.convert != nullptr)
        return switchVariant(document_.scene.layers[row->address.layer], row->address.param.row, value,
                             document_.scene.inputs);
    // While time ran, a drag would leave a key on every tick.
    if (findTrack(document_.scene, target) != nullptr) preview_.playing = false;
    touch(target);
    setIn(document_.scene);
}

void SceneEditor::touch(const ValueRef& target) {
    // A keyed value is edited at the playhead, so that is the moment to show.
    if (ImGui::IsMouseDown(ImGuiMouseButton_Left) && findTrack(document_.scene, target) == nullptr)
        preview_.hold(target.layer);
}

void SceneEditor::editChecked(const std::function<void(Scene&)>& edit) {
    actions_.attempt([&] { editIfValid(document_.scene, edit); });
}

void SceneEditor::welcome(LayerIds ids) {
    selection_.select(std::move(ids));
    selection_.tab = InspectorTab::Effect;
    sync(0);
    if (!selection_.layers.empty()) preview_.reveal(selection_.layers.back());
}

void SceneEditor::sync(double seconds) {
    try {
        document_.loadShaders();
        preview_.sync(document_.scene, selection_.layers, seconds);
    } catch (const InputError& error) {
        actions_.message = error.what();
        document_.rollBack();
        actions_.attempt([&] { preview_.sync(document_.scene, selection_.layers, seconds); });
    }
    if (selection_.dropMissing() && selection_.layers.empty() && isSample(document_))
        selection_.selectMainLayer();
}

}  // namespace arclight::editor
