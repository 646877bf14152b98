#include "app/editor/dialogs/delivery_list.hpp"

#include <imgui.h>
#include <imgui_stdlib.h>

#include "app/document/edits/skin_edits.hpp"
#include "app/editor/widgets/value_widgets.hpp"
#include "app/editor/widgets/widgets.hpp"
#include "app/export/delivery.hpp"
#include "app/export/ready_outputs.hpp"
#include "effects/scene/skins.hpp"

namespace arclight::editor {
namespace {

enum class RowClick { None, Chosen, Removed };

/// A line of text that can be chosen, with a button at its end that removes it.
RowClick removableRow(const std::string& text, const std::string& name, bool chosen,
                      ImU32 color = kTextColor) {
    ImGui::PushID(name.c_str());
    const glm::vec2 corner = toVector(ImGui::GetCursorScreenPos());
    const float width = std::max(ImGui::GetContentRegionAvail().x - em(1.5f), 1.0f);
    const bool clicked = ImGui::Selectable("##row", chosen, 0, {width, ImGui::GetFrameHeight()});
    nameWidget(name);
    if (!drawFitted(text, corner + glm::vec2(0, ImGui::GetStyle().FramePadding.y), width, color)) hint(text);
    ImGui::SameLine(0, em(0.3f));
    const bool removed = glyphButton(icon::kClose, kFaintColor, "Remove");
    nameWidget("remove " + name);
    ImGui::PopID();
    return removed ? RowClick::Removed : clicked ? RowClick::Chosen : RowClick::None;
}

bool namesAnything(const Scene& scene, const std::string& path) try {
    parsePath(scene, path);
    return true;
} catch (const InputError&) {
    return false;
}

/// Returns whether the user asked to remove the change.
bool editChange(const Scene& scene, Override& change) {
    std::optional<Property> value = changedValue(scene, change);
    const bool broken = !value && !namesAnything(scene, change.path);
    const std::string label = value ? fullLabelOf(scene, refOf(scene, *value)) : change.path;
    const RowClick click = removableRow(broken ? label + " is gone" : label, "change " + change.path, false,
                                        broken ? kDangerColor : kDimColor);
    if (value) {
        ImGui::PushID(change.path.c_str());
        ImGui::PushItemWidth(-em(1.5f));
        Value edited = value->value;
        editValue(value->info, edited);
        nameWidget("skin's " + change.path);
        if (edited != value->value) change = changeTo(change.path, value->info, edited);
        ImGui::PopItemWidth();
        ImGui::PopID();
    }
    return click == RowClick::Removed;
}

}  // namespace

std::optional<std::size_t> DeliveryList::output() const {
    return output_ < document_.scene.outputs.size() ? output_ : std::nullopt;
}

bool DeliveryList::showsSkins() const {
    const Scene& scene = document_.scene;
    const std::optional<std::size_t> chosen = output();
    return std::ranges::count(scene.skins, skin_, &Skin::name) > 0 ||
           (!scene.skins.empty() && chosen && isForEachSkin(scene.outputs[*chosen]));
}

void DeliveryList::draw(Product single) {
    ImGui::PushStyleColor(ImGuiCol_Header, kAccentFill);
    if (ImGui::Selectable("Single export", !output())) {
        output_.reset();
        skin_.clear();
    }
    nameWidget("Single export");
    hint("The settings that Export to file… uses");
    ImGui::Spacing();
    drawOutputs(single);
    ImGui::Spacing();
    drawSkins();
    ImGui::PopStyleColor();
}

void DeliveryList::drawOutputs(Product single) {
    Scene& scene = document_.scene;
    heading("Outputs");
    hint("All that the preset is delivered as. F6 writes them all");
    for (std::size_t i = 0; i < scene.outputs.size(); ++i) {
        const RowClick click =
            removableRow(scene.outputs[i].file, "output " + std::to_string(i), output_ == i);
        if (click == RowClick::Chosen) output_ = i;
        if (click != RowClick::Removed) continue;
        scene.outputs.erase(scene.outputs.begin() + static_cast<std::ptrdiff_t>(i));
        output_.reset();
    }
    const auto add = [&](Product product, auto how) {
        actions_.attempt([&] {
            how(scene, product, document_.name());
            output_ = scene.outputs.size() - 1;
        });
    };
    if (button("+ Sheet", "A sprite sheet with alpha. Each further one is half the size"))
        add(Product::Sheet, addReadyOutput);
    ImGui::SameLine(0, em(0.15f));
    if (button("+ GIF", "A preview on black, which repeats")) add(Product::Gif, addReadyOutput);
    ImGui::SameLine(0, em(0.15f));
    if (button("+ Other")) ImGui::OpenPopup("other");
    if (!ImGui::BeginPopup("other")) return;
    if (menuItem("As the single export")) add(single, addOutputAsExported);
    for (const auto& [label, product] : {std::pair("A still", Product::PngStill),
                                         {"A video", Product::Mp4},
                                         {"A live effect", Product::LiveEffect},
                                         {"A web page", Product::WebPage}}) {
        if (menuItem(label)) add(product, addReadyOutput);
    }
    ImGui::EndPopup();
}

void DeliveryList::drawSkins() {
    Scene& scene = document_.scene;
    heading("Skins");
    hint("An output with {skin} in its name is written in each of these. A game can choose one too");
    std::optional<std::string> removed;
    for (Skin& skin : scene.skins) {
        const RowClick click = removableRow(skin.name, "skin " + skin.name, skin.name == skin_);
        if (click == RowClick::Chosen) skin_ = skin.name == skin_ ? "" : skin.name;
        if (click == RowClick::Removed) removed = skin.name;
        if (skin.name == skin_) drawSkinEditor(skin);
    }
    std::erase_if(scene.skins, [&](const Skin& skin) { return skin.name == removed; });
    if (button("+ Skin", "Another colour of this effect")) ImGui::OpenPopup("skin");
    if (!ImGui::BeginPopup("skin")) return;
    actions_.attempt([&] { drawSkinMenu(); });
    ImGui::EndPopup();
}

void DeliveryList::drawSkinMenu() {
    if (menuItem("As it is")) skin_ = addSkin(document_.scene, "original").name;
    for (const NamedColor& each : kSkinColors) {
        const glm::vec2 corner = toVector(ImGui::GetCursorScreenPos());
        ImGui::GetWindowDrawList()->AddCircleFilled(
            toImGui(corner + em(0.5f)), em(0.35f),
            ImGui::ColorConvertFloat4ToU32({each.color.r, each.color.g, each.color.b, 1}));
        ImGui::SetCursorPosX(ImGui::GetCursorPosX() + em(1.3f));
        if (menuItem(each.name)) skin_ = addColorSkin(document_.scene, each).name;
    }
}

void DeliveryList::drawSkinEditor(Skin& skin) {
    Scene& scene = document_.scene;
    ImGui::Indent(em(0.8f));
    ImGui::SetNextItemWidth(-em(1.5f));
    std::string name = skin.name;
    if (ImGui::InputText("##name", &name,
                         ImGuiInputTextFlags_EnterReturnsTrue | ImGuiInputTextFlags_AutoSelectAll)) {
        // Renaming sorts the list that is being drawn.
        actions_.nextFrame = [this, old = skin.name, name] {
            renameSkin(document_.scene, old, name);
            skin_ = name;
        };
    }
    nameWidget("Skin's name");
    hint("Enter renames it");
    std::optional<std::string> removed;
    for (Override& change : skin.changes) {
        if (editChange(scene, change)) removed = change.path;
    }
    std::erase_if(skin.changes, [&](const Override& change) { return change.path == removed; });
    if (button("+ Value", "Something more that this skin changes")) ImGui::OpenPopup("value");
    if (ImGui::BeginPopup("value")) {
        for (const ValueRef& value : skinnableValues(scene)) {
            const std::optional<Property> now = findValue(scene, value);
            const std::string path = skinPathOf(value);
            if (!now || std::ranges::count(skin.changes, path, &Override::path) > 0) continue;
            ImGui::PushID(path.c_str());
            if (menuItem(fullLabelOf(scene, value).c_str(), nullptr, false,
                         skin.changes.size() < kMostSkinChanges))
                setChange(skin, changeTo(path, now->info, now->value));
            ImGui::PopID();
        }
        ImGui::EndPopup();
    }
    ImGui::Unindent(em(0.8f));
}

}  // namespace arclight::editor
