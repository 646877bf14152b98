#include <imgui.h>
#include <imgui_stdlib.h>

#include "app/document/link_edits.hpp"
#include "app/editor/panels.hpp"
#include "app/editor/widgets.hpp"

namespace arclight::editor {
namespace {

void drawInputMenu(Workspace& workspace, std::size_t index) {
    Scene& scene = workspace.scene();
    const Input& input = scene.inputs[index];
    std::string name = input.name;
    ImGui::SetNextItemWidth(em(11));
    if (ImGui::InputText("Name", &name,
                         ImGuiInputTextFlags_EnterReturnsTrue | ImGuiInputTextFlags_AutoSelectAll))
        workspace.attempt([&] { renameInput(scene, index, name); });
    nameWidget("input name");
    hint("Enter renames it, and all that is bound to it follows");

    const ParamInfo row = input.describe();
    bool bounded = input.min || input.max;
    std::array ends{bounded ? row.limits.min : row.slider.min, bounded ? row.limits.max : row.slider.max};
    bool changed = row.kind == Kind::Number && ImGui::Checkbox("Limits", &bounded);
    if (bounded) {
        ImGui::SetNextItemWidth(em(11));
        changed |= ImGui::DragScalarN("##limits", ImGuiDataType_Double, ends.data(), 2, 0.01f, nullptr,
                                      nullptr, "%.5g");
    }
    if (changed) limitInput(scene, index, bounded ? std::optional(Range{ends[0], ends[1]}) : std::nullopt);
    ImGui::Separator();
    if (menuItem("Delete input")) removeInput(scene, index);
}

}  // namespace

void drawInputs(Workspace& workspace, const ParamHooks& hooks) {
    Scene& scene = workspace.scene();
    for (std::size_t i = 0; i < scene.inputs.size(); ++i) {
        const Schema row{scene.inputs[i].describe()};
        ImGui::PushID(static_cast<int>(i));
        if (glyphButton("…", kFaintColor, "Rename, limit or delete")) ImGui::OpenPopup("input");
        nameWidget("edit input " + row[0].key);
        ImGui::SameLine(0, em(0.1f));
        Record shown = keyedAt(row, {{scene.inputs[i].value}}, scene, workspace.preview.tick(), "inputs");
        editRecord(row, shown, hooks, "inputs");
        if (ImGui::BeginPopup("input")) {
            drawInputMenu(workspace, i);
            ImGui::EndPopup();
        }
        ImGui::PopID();
    }

    if (button("Add an input", "A knob for a game, which values can be bound to"))
        ImGui::OpenPopup("add input");
    if (!ImGui::BeginPopup("add input")) return;
    const glm::vec2 centre = glm::vec2(scene.settings.canvas) / 2.0f;
    for (const Input& input :
         {Input{"number", 0.5, 0, 1}, Input{"point", centre}, Input{"color", Color(1)}}) {
        if (menuItem(input.name.c_str())) workspace.attempt([&] { addInput(scene, input); });
    }
    ImGui::EndPopup();
}

}  // namespace arclight::editor
