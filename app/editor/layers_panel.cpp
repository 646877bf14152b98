#include <imgui.h>
#include <imgui_stdlib.h>

#include "app/document/layer_edits.hpp"
#include "app/editor/commands.hpp"
#include "app/editor/panels.hpp"
#include "app/editor/widgets.hpp"
#include "effects/player/registry.hpp"

namespace arclight::editor {
namespace {

void drawRenameField(Workspace& workspace, Layer& layer) {
    constexpr std::size_t kLongestName = 256;
    if (!ImGui::IsAnyItemActive() && !ImGui::IsAnyMouseDown()) ImGui::SetKeyboardFocusHere();
    ImGui::SetNextItemWidth(-1);
    std::string name = layer.settings.name;
    ImGui::InputTextWithHint("##name", layer.id.c_str(), &name, ImGuiInputTextFlags_AutoSelectAll);
    if (name.size() <= kLongestName) layer.settings.name = name;
    if (ImGui::IsItemDeactivated()) workspace.renaming = false;
}

float depthOf(const Scene& scene, const Layer& layer) {
    const std::optional<std::size_t> parent = scene.indexOf(layer.settings.parent);
    return parent ? 1 + depthOf(scene, scene.layers[*parent]) : 0;
}

/// Returns the index of a layer that was dropped on this one.
std::optional<std::size_t> drawName(Workspace& workspace, std::size_t index, std::span<const Command> menu) {
    const Layer& layer = workspace.scene().layers[index];
    const ImVec2 corner = ImGui::GetCursorScreenPos();
    ImGui::Selectable("##row", workspace.selected == index, 0, {0, em(1)});
    nameWidget("layer " + layer.id);
    if (ImGui::IsItemClicked(ImGuiMouseButton_Left) || ImGui::IsItemClicked(ImGuiMouseButton_Right)) {
        workspace.select(index);
        workspace.renaming = ImGui::IsMouseDoubleClicked(ImGuiMouseButton_Left);
    }

    std::optional<std::size_t> dropped;
    if (ImGui::BeginDragDropSource()) {
        ImGui::SetDragDropPayload("layer", &index, sizeof index);
        ImGui::TextUnformatted(layer.label().c_str());
        ImGui::EndDragDropSource();
    }
    if (ImGui::BeginDragDropTarget()) {
        if (const ImGuiPayload* payload = ImGui::AcceptDragDropPayload("layer"))
            dropped = *static_cast<const std::size_t*>(payload->Data);
        ImGui::EndDragDropTarget();
    }
    if (ImGui::BeginPopupContextItem()) {
        drawMenuItems(menu, Menu::Layers, workspace);
        ImGui::EndPopup();
    }

    ImDrawList& canvas = *ImGui::GetWindowDrawList();
    const ImVec2 text(corner.x + em(0.8f) * depthOf(workspace.scene(), layer),
                      corner.y + ImGui::GetStyle().FramePadding.y);
    canvas.AddText(text, ImGui::GetColorU32(layer.settings.enabled ? ImGuiCol_Text : ImGuiCol_TextDisabled),
                   layer.label().c_str());
    const std::string kind = layer.settings.guide ? "guide" : layer.effect->info.name;
    const float right = ImGui::GetCursorScreenPos().x + ImGui::GetContentRegionAvail().x -
                        ImGui::CalcTextSize(kind.c_str()).x - em(0.3f);
    if (right > text.x + ImGui::CalcTextSize(layer.label().c_str()).x + em(0.5f)) {
        canvas.AddText({right, text.y}, ImGui::GetColorU32(ImGuiCol_TextDisabled), kind.c_str());
    }
    return dropped;
}

void drawSwitches(Workspace& workspace, Layer& layer) {
    bool& shown = layer.settings.enabled;
    if (glyphButton(shown ? "◉###shown" : "○###shown", shown ? kAccent : kFaintColor,
                    shown ? "Hide" : "Show"))
        shown = !shown;
    nameWidget("hide " + layer.id);
    ImGui::SameLine(0, em(0.1f));
    std::set<std::string>& solos = workspace.preview.solos;
    if (glyphButton("S", solos.contains(layer.id) ? kKeyColor : kFaintColor,
                    "Solo: show only this, in the editor") &&
        solos.erase(layer.id) == 0) {
        solos.insert(layer.id);
    }
    nameWidget("solo " + layer.id);
    ImGui::SameLine();
}

void drawAddMenu(Workspace& workspace) {
    if (button("+ Add", "Add a layer")) ImGui::OpenPopup("effects");
    if (!ImGui::BeginPopup("effects")) return;
    for (const Effect& effect : registeredEffects()) {
        if (!menuItem(effect.info.name.c_str(), effect.info.summary.c_str())) continue;
        workspace.attempt([&] { workspace.select(addLayer(workspace.scene(), effect)); });
    }
    ImGui::EndPopup();
}

}  // namespace

void drawLayers(Workspace& workspace, std::span<const Command> commands) {
    heading("Layers");
    drawAddMenu(workspace);
    for (const char* name : {"Duplicate", "Delete"}) {
        ImGui::SameLine();
        drawCommandButton(commands, name, workspace);
    }

    ImGui::BeginChild("rows");
    std::optional<std::pair<std::size_t, std::size_t>> move;
    // The layer in front is listed first, as in paint programs.
    for (std::size_t i = workspace.scene().layers.size(); i-- > 0;) {
        Layer& layer = workspace.scene().layers[i];
        ImGui::PushID(layer.id.c_str());
        drawSwitches(workspace, layer);
        if (workspace.renaming && workspace.selected == i) {
            drawRenameField(workspace, layer);
        } else if (const auto dropped = drawName(workspace, i, commands)) {
            move = {*dropped, i};
        }
        ImGui::PopID();
    }
    ImGui::EndChild();
    if (move && move->first < workspace.scene().layers.size()) {
        moveLayer(workspace.scene(), move->first, move->second);
        workspace.select(move->second);
    }
}

}  // namespace arclight::editor
