#include <imgui.h>
#include <imgui_stdlib.h>

#include "app/document/edits/link_edits.hpp"
#include "app/editor/inspector/panels.hpp"
#include "app/editor/viewport/handles.hpp"
#include "app/editor/widgets/widgets.hpp"

namespace arclight::editor {

void ValueForm::drawDriven(const ValueRef& value) {
    const std::vector<ValueRef> driven = drivenBy(scene_, value);
    if (driven.empty()) return;
    ImGui::Separator();
    ImGui::TextDisabled("It drives");
    for (const ValueRef& each : driven) {
        ImGui::PushID(static_cast<int>(&each - driven.data()));
        if (menuItem(fullLabelOf(scene_, each).c_str()))
            actions_.nextFrame = [&selection = selection_, each] { selection.leadTo(each); };
        ImGui::PopID();
    }
}

void ValueForm::drawInputItems(std::size_t index) {
    Scene& scene = scene_;
    const Input input = scene.inputs[index];
    std::string name = input.name;
    ImGui::SetNextItemWidth(em(11));
    if (ImGui::InputText("Name", &name,
                         ImGuiInputTextFlags_EnterReturnsTrue | ImGuiInputTextFlags_AutoSelectAll))
        editCheckedLater([index, name](Scene& edited) { renameInput(edited, index, name); });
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
    if (menuItem("Delete input")) editCheckedLater([index](Scene& edited) { removeInput(edited, index); });
    ImGui::Separator();
}

void ValueForm::drawSources(const ValueRef& target, Kind kind) {
    drawSourcesIn("", target, kind, true);
    for (const Layer& layer : scene_.layers) {
        ImGui::PushID(&layer);
        if (submenu(layer.label())) {
            drawSourcesIn(layer.id, target, kind, false);
            ImGui::EndMenu();
        }
        ImGui::PopID();
    }
    if (!submenu("The scene")) return;
    drawSourcesIn("", target, kind, false);
    ImGui::EndMenu();
}

/// The values of one layer, or with "" of the scene, that could drive `target`.
void ValueForm::drawSourcesIn(const std::string& layer, const ValueRef& target, Kind kind, bool inputs) {
    const Scene& scene = scene_;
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
                editCheckedLater([target, from = layer.empty() ? path : fullPath(layer, path)](
                                     Scene& edited) { bindValue(edited, target, from); });
            }
            ImGui::PopID();
        };
        layer.empty() ? forEachTrackTarget(scene, offer)
                      : forEachTrackTarget(*findLayer(scene, layer), offer);
    }
}

/// After this frame, as the menu is drawn from what it changes.
void ValueForm::editCheckedLater(std::function<void(Scene&)> edit) {
    actions_.nextFrame = [&edits = edits_, edit = std::move(edit)] { edits.editChecked(edit); };
}

void ValueForm::drawLinkMenu(const ValueRef& value) {
    const std::optional<Property> target = findValue(scene_, value);
    if (!target) return;
    const Animation& animation = *animationOf(scene_, value.layer);
    const auto remove = [&](auto list) {
        editCheckedLater([value, list](Scene& scene) {
            std::erase_if(animationOf(scene, value.layer)->*list,
                          [&](const auto& entry) { return entry.path == value.path; });
        });
    };
    if (target->address.block == Block::Inputs) {
        drawInputItems(target->address.param.row);
    } else if (menuItem("Make it an input")) {
        editCheckedLater([value, place = placeOnCanvas(scene_, preview_, value)](Scene& scene) {
            makeInput(scene, value, place);
        });
    }
    if (submenu("Link to")) {
        drawSources(value, target->info.kind);
        ImGui::EndMenu();
    }
    if (findByPath(animation.bindings, value.path) != nullptr) {
        if (menuItem("Offset and curve…")) selection_.tab = InspectorTab::Links;
        if (menuItem("Unlink")) remove(&Animation::bindings);
    }
    if (findByPath(animation.wiggles, value.path) != nullptr) {
        if (menuItem("Stop wiggling")) remove(&Animation::wiggles);
    } else if (menuItem("Wiggle")) {
        editCheckedLater([value](Scene& scene) { addWiggle(scene, value); });
    }
    drawDriven(value);
}

std::optional<std::string> chooseTrigger(Scene& scene, Selection& selection) {
    const std::string current = selection.layer() != nullptr ? selection.layer()->on.layer : "";
    std::optional<std::string> chosen;
    if (menuItem("none", nullptr, current.empty())) chosen = "";
    for (const Layer& other : scene.layers) {
        if (!other.effect->info.isLightning() || selection.has(other.id)) continue;
        ImGui::PushID(&other);
        if (menuItem(other.label().c_str(), nullptr, other.id == current)) chosen = other.id;
        ImGui::PopID();
    }
    return chosen;
}

}  // namespace arclight::editor
