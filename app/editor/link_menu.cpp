#include <imgui.h>
#include <imgui_stdlib.h>

#include "app/document/link_edits.hpp"
#include "app/editor/handles.hpp"
#include "app/editor/panels.hpp"
#include "app/editor/widgets.hpp"

namespace arclight::editor {
namespace {

/// After this frame, as the menu is drawn from what it changes.
void relateLater(Workspace& workspace, std::function<void(Scene&)> edit) {
    workspace.nextFrame = [&workspace, edit = std::move(edit)] { workspace.relate(edit); };
}

/// The values of one layer, or with "" of the scene, that could drive `target`.
void drawSourcesIn(Workspace& workspace, const std::string& layer, const ValueRef& target, Kind kind,
                   bool inputs) {
    const Scene& scene = workspace.scene();
    // Those of its own kind first. A number drives any other through a curve.
    for (const bool mapped : {false, true}) {
        const auto offer = [&](const std::string& path, const ParamInfo& row) {
            const ValueRef source{layer, path};
            if (!row.animatable || !canDrive(row.kind, kind) || source == target ||
                isWithin(path, "inputs") != inputs || mapped != (isNumber(row.kind) && !isNumber(kind)))
                return;
            ImGui::PushID(path.c_str());
            const std::string label = inputs ? fullLabelOf(scene, source) : labelOf(scene, source);
            if (menuItem(label.c_str(), mapped ? "through a curve" : nullptr)) {
                relateLater(workspace, [target, from = layer.empty() ? path : fullPath(layer, path)](
                                           Scene& edited) { bindValue(edited, target, from); });
            }
            ImGui::PopID();
        };
        layer.empty() ? forEachTrackTarget(scene, offer)
                      : forEachTrackTarget(*findLayer(scene, layer), offer);
    }
}

void drawSources(Workspace& workspace, const ValueRef& target, Kind kind) {
    drawSourcesIn(workspace, "", target, kind, true);
    for (const Layer& layer : workspace.scene().layers) {
        ImGui::PushID(&layer);
        if (submenu(layer.label())) {
            drawSourcesIn(workspace, layer.id, target, kind, false);
            ImGui::EndMenu();
        }
        ImGui::PopID();
    }
    if (!submenu("The scene")) return;
    drawSourcesIn(workspace, "", target, kind, false);
    ImGui::EndMenu();
}

void drawInputItems(Workspace& workspace, std::size_t index) {
    Scene& scene = workspace.scene();
    const Input input = scene.inputs[index];
    std::string name = input.name;
    ImGui::SetNextItemWidth(em(11));
    if (ImGui::InputText("Name", &name,
                         ImGuiInputTextFlags_EnterReturnsTrue | ImGuiInputTextFlags_AutoSelectAll))
        relateLater(workspace, [index, name](Scene& edited) { renameInput(edited, index, name); });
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
    if (menuItem("Delete input"))
        relateLater(workspace, [index](Scene& edited) { removeInput(edited, index); });
    ImGui::Separator();
}

void drawDriven(Workspace& workspace, const ValueRef& value) {
    const std::vector<ValueRef> driven = drivenBy(workspace.scene(), value);
    if (driven.empty()) return;
    ImGui::Separator();
    ImGui::TextDisabled("It drives");
    for (const ValueRef& each : driven) {
        ImGui::PushID(static_cast<int>(&each - driven.data()));
        if (menuItem(fullLabelOf(workspace.scene(), each).c_str()))
            workspace.nextFrame = [&workspace, each] { workspace.leadTo(each); };
        ImGui::PopID();
    }
}

}  // namespace

void drawLinkMenu(Workspace& workspace, const ValueRef& value) {
    const std::optional<Property> target = findValue(workspace.scene(), value);
    if (!target) return;
    const Animation& animation = *animationOf(workspace.scene(), value.layer);
    const auto remove = [&](auto list) {
        relateLater(workspace, [value, list](Scene& scene) {
            std::erase_if(animationOf(scene, value.layer)->*list,
                          [&](const auto& entry) { return entry.path == value.path; });
        });
    };
    if (target->address.block == Block::Inputs) {
        drawInputItems(workspace, target->address.param.row);
    } else if (menuItem("Make it an input")) {
        relateLater(workspace, [value, place = placeOnCanvas(workspace, value)](Scene& scene) {
            makeInput(scene, value, place);
        });
    }
    if (submenu("Link to")) {
        drawSources(workspace, value, target->info.kind);
        ImGui::EndMenu();
    }
    if (findByPath(animation.bindings, value.path) != nullptr) {
        if (menuItem("Offset and curve…")) workspace.tab = InspectorTab::Links;
        if (menuItem("Unlink")) remove(&Animation::bindings);
    }
    if (findByPath(animation.wiggles, value.path) != nullptr) {
        if (menuItem("Stop wiggling")) remove(&Animation::wiggles);
    } else if (menuItem("Wiggle")) {
        relateLater(workspace, [value](Scene& scene) { addWiggle(scene, value); });
    }
    drawDriven(workspace, value);
}

std::optional<std::string> chooseTrigger(Workspace& workspace) {
    const std::string current = workspace.layer() != nullptr ? workspace.layer()->on.layer : "";
    std::optional<std::string> chosen;
    if (menuItem("none", nullptr, current.empty())) chosen = "";
    for (const Layer& other : workspace.scene().layers) {
        if (!other.effect->info.isLightning() || workspace.isSelected(other.id)) continue;
        ImGui::PushID(&other);
        if (menuItem(other.label().c_str(), nullptr, other.id == current)) chosen = other.id;
        ImGui::PopID();
    }
    return chosen;
}

}  // namespace arclight::editor
