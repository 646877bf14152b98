#include "app/editor/layers/layers_panel.hpp"

#include <imgui.h>
#include <imgui_stdlib.h>

#include "app/document/edits/layer_edits.hpp"
#include "app/document/library.hpp"
#include "app/editor/inspector/panels.hpp"
#include "app/editor/widgets/widgets.hpp"
#include "effects/player/registry.hpp"

namespace arclight::editor {
namespace {

void drawRenameField(Selection& selection, Layer& layer) {
    constexpr std::size_t kLongestName = 256;
    if (!ImGui::IsAnyItemActive() && !ImGui::IsAnyMouseDown()) {
        // Dear ImGui 1.90.1 gives the keyboard only to a field in the window that has the focus.
        ImGui::SetWindowFocus();
        ImGui::SetKeyboardFocusHere();
    }
    ImGui::SetNextItemWidth(-1);
    std::string name = layer.settings.name;
    ImGui::InputTextWithHint("##name", layer.id.c_str(), &name, ImGuiInputTextFlags_AutoSelectAll);
    if (name.size() <= kLongestName) layer.settings.name = name;
    if (ImGui::IsItemDeactivated()) selection.renaming = false;
}

void drawSwitches(Preview& preview, Layer& layer) {
    std::set<std::string>& solos = preview.solos;
    ImGui::SameLine(0, em(0.2f));
    if (glyphButton("S", solos.contains(layer.id) ? kKeyColor : kFaintColor,
                    "Solo: show only this, in the editor") &&
        solos.erase(layer.id) == 0) {
        solos.insert(layer.id);
    }
    nameWidget("solo " + layer.id);
    bool& locked = layer.settings.locked;
    ImGui::SameLine(0, em(0.1f));
    if (glyphButton(locked ? icon::kLocked : icon::kUnlocked, locked ? kKeyColor : kFaintColor,
                    locked ? "Unlock" : "Lock"))
        locked = !locked;
    nameWidget("lock " + layer.id);
    bool& shown = layer.settings.enabled;
    ImGui::SameLine(0, em(0.2f));
    if (glyphButton(shown ? icon::kShown : icon::kHidden, shown ? kDimColor : kFaintColor,
                    shown ? "Hide" : "Show"))
        shown = !shown;
    nameWidget("hide " + layer.id);
}

}  // namespace

void LayersPanel::drawAddMenu(std::span<const Command> commands) {
    if (toolButton(icon::kAdd, "Add", true, "Add a layer")) ImGui::OpenPopup("starters");
    if (!ImGui::BeginPopup("starters")) return;
    ImGui::BeginGroup();
    for (int categories = 0; const Layer& category : starters().layers) {
        if (!category.settings.parent.empty()) continue;
        ++categories;
        if (categories % 2 == 1 && categories > 1) {
            ImGui::EndGroup();
            ImGui::SameLine(0, em(1));
            ImGui::BeginGroup();
        }
        drawStarters(category);
    }
    ImGui::EndGroup();
    ImGui::Separator();
    for (const Command& command : commands) {
        if (command.name.starts_with("Add a ") && menuItem(command.name.c_str(), command.chord.c_str()))
            actions_.nextFrame = command.run;
    }
    if (submenu("An effect at its defaults")) {
        for (const Effect& effect : registeredEffects()) {
            if (menuItem(effect.info.name.c_str(), effect.info.summary.c_str()))
                actions_.nextFrame = [this, &effect] { edits_.welcome(addLayer(scene_, effect)); };
        }
        ImGui::EndMenu();
    }
    ImGui::EndPopup();
}

void LayersPanel::drawStarters(const Layer& category) {
    heading(category.label());
    for (const Layer& starter : starters().layers) {
        if (starter.settings.parent != category.id) continue;
        const std::string label = std::string(iconOf(*starter.effect)) + "  " + starter.label();
        if (ImGui::Selectable(label.c_str(), false, 0, {em(10), 0}))
            actions_.nextFrame = [this, &starter] {
                edits_.welcome(addStarter(scene_, starter, preview_.view,
                                          selection_.layer() != nullptr ? selection_.layer()->id : ""));
            };
        nameWidget(starter.label());
        hint(starter.effect->info.isGroup() ? "A group of layers" : starter.effect->info.summary);
    }
    ImGui::Spacing();
}

void LayersPanel::drawRowMenu(std::span<const Command> commands) {
    if (!ImGui::BeginPopupContextItem()) return;
    if (submenu("Play on a strike of", !selection_.editable().empty())) {
        if (const auto source = chooseTrigger(scene_, selection_)) {
            actions_.nextFrame = [this, id = *source] {
                for (const std::string& layer : selection_.editable()) edits_.set({layer, kTriggerPath}, id);
            };
        }
        ImGui::EndMenu();
    }
    ImGui::Separator();
    drawMenuItems(commands, Menu::Layers, actions_);
    ImGui::EndPopup();
}

/// On the row that was just drawn. Its top and bottom edges reorder, and its middle groups.
void LayersPanel::acceptDrop(const std::string& target) {
    if (selection_.has(target) || !ImGui::BeginDragDropTarget()) return;
    const ImVec2 low = ImGui::GetItemRectMin();
    const ImVec2 high = ImGui::GetItemRectMax();
    const float place = (pointerPosition().y - low.y) / (high.y - low.y);
    const Drop drop = place < 0.3f ? Drop::InFront : place > 0.7f ? Drop::Behind : Drop::Inside;
    const ImVec2 from(low.x, drop == Drop::Behind ? high.y - 1 : low.y);
    const ImVec2 to(high.x, drop == Drop::InFront ? low.y + 1 : high.y);
    ImGui::GetWindowDrawList()->AddRect(from, to, kKeyColor, 0, 0, em(0.12f));
    if (ImGui::AcceptDragDropPayload("layers", ImGuiDragDropFlags_AcceptNoDrawDefaultRect) != nullptr)
        actions_.nextFrame = [this, target, drop] {
            dropLayers(scene_, selection_.editable(), target, drop);
        };
    ImGui::EndDragDropTarget();
}

const char* iconOf(const Effect& effect) {
    static const std::map<std::string, const char*> kOwn{
        {"text", icon::kText}, {"flare", icon::kFlare}, {"lens", icon::kAperture}, {"lantern", icon::kBulb},
        {"sky", icon::kCloud}, {"image", icon::kImage}, {"footage", icon::kMovie}};
    const EffectInfo& info = effect.info;
    if (const auto own = kOwn.find(info.name); own != kOwn.end()) return own->second;
    if (info.hasEvents()) return info.isLightning() ? icon::kBolt : icon::kGrain;
    if (info.isSweep()) return icon::kWaves;
    return info.isGroup() ? icon::kFolder : info.plain().runsShader ? icon::kCode : icon::kShapes;
}

void LayersPanel::selectByClick(const std::string& id) const {
    const ImGuiIO& io = ImGui::GetIO();
    if (io.KeyShift && !selection_.layers.empty()) {
        // All the rows from the one that was selected last.
        LayerIds ids = selection_.layers;
        const std::string anchor = ids.back();
        int ends = 0;
        for (const TreeRow& row : rows_) {
            const std::string& each = scene_.layers[row.layer].id;
            const int met = (each == anchor ? 1 : 0) + (each == id ? 1 : 0);
            if ((met > 0 || ends == 1) && !selection_.has(each)) ids.insert(ids.end() - 1, each);
            ends += met;
        }
        selection_.select(ids);
    } else if (io.KeyCtrl) {
        selection_.toggle(id);
    } else {
        selection_.select({id});
    }
}

void LayersPanel::drawRow(const TreeRow& row, std::span<const Command> commands) {
    Layer& layer = scene_.layers[row.layer];
    if (selection_.renaming && selection_.layer() == &layer) return drawRenameField(selection_, layer);
    const glm::vec2 corner = toVector(ImGui::GetCursorScreenPos());
    const glm::vec2 size(ImGui::GetContentRegionAvail().x, ImGui::GetFrameHeight());
    const float width = std::max(size.x - em(3.9f), 1.0f);
    const float indent = std::min(em(0.9f) * static_cast<float>(row.depth), width / 2);
    const bool selected = selection_.has(layer.id);
    const bool folded = std::ranges::count(selection_.folded, layer.id) > 0;
    const bool onArrow = layer.effect->info.isGroup() && pointerPosition().x < corner.x + indent + em(1);

    ImGui::InvisibleButton("row", {width, size.y});
    nameWidget("layer " + layer.id);
    if (selection_.layer() == &layer && shownSelection_ != selection_.layers && !ImGui::IsItemVisible())
        ImGui::SetScrollHereY();
    if (selected || ImGui::IsItemHovered())
        ImGui::GetWindowDrawList()->AddRectFilled(
            toImGui(corner), toImGui(corner + size),
            selected ? kAccentFill : ImGui::GetColorU32(ImGuiCol_FrameBg), em(0.2f));
    // A press on one of several waits for its release, as it may be the start of a drag of them all.
    const bool modified = ImGui::GetIO().KeyCtrl || ImGui::GetIO().KeyShift;
    const bool tapped = ImGui::IsItemDeactivated() && ImGui::IsItemHovered() && !modified && !onArrow;
    if (ImGui::IsItemClicked() && onArrow) {
        if (std::erase(selection_.folded, layer.id) == 0) selection_.folded.push_back(layer.id);
    } else if (ImGui::IsItemClicked() && ImGui::IsMouseDoubleClicked(ImGuiMouseButton_Left) && selected &&
               !modified) {
        selection_.select({layer.id});
        selection_.renaming = !isLocked(scene_, layer.id);
    } else if ((ImGui::IsItemClicked() && (modified || !selected)) || tapped ||
               (ImGui::IsItemClicked(ImGuiMouseButton_Right) && !selected)) {
        selectByClick(layer.id);
    }
    const Layer* trigger = findLayer(scene_, layer.on.layer);
    const Layer* mask = findLayer(scene_, layer.mask.layer);
    hint(layer.effect->info.summary +
         (trigger != nullptr ? "\nIt plays on each strike of " + trigger->label() : "") +
         (mask != nullptr ? "\nIt is masked by " + mask->label() : "") +
         (layer.settings.visible ? "" : "\nIt is not visible, but still masks and triggers") +
         costs.hintFor(layer.id));
    if (ImGui::BeginDragDropSource()) {
        ImGui::SetDragDropPayload("layers", nullptr, 0);
        ImGui::TextUnformatted("Drop between layers to reorder, or on one to group");
        ImGui::EndDragDropSource();
    }
    acceptDrop(layer.id);
    drawRowMenu(commands);

    const glm::vec2 text = corner + glm::vec2(indent, ImGui::GetStyle().FramePadding.y);
    const float marks =
        (trigger != nullptr ? em(1.7f) : 0) + costs.drawShare(layer.id, corner, {width, size.y});
    if (layer.effect->info.isGroup())
        drawFitted(folded ? icon::kForward : icon::kOpen, text, em(2), kDimColor);
    drawFitted(iconOf(*layer.effect), text + glm::vec2(em(1), 0), em(2),
               layer.settings.guide ? kFaintColor : kAccent);
    drawFitted(layer.label(), text + glm::vec2(em(2.3f), 0), width - indent - em(2.3f) - marks,
               !layer.settings.enabled  ? kFaintColor
               : layer.settings.visible ? kTextColor
                                        : kDimColor);
    if (trigger != nullptr)
        drawFitted(std::string("←") + icon::kBolt, {corner.x + width - marks, text.y}, em(3), kKeyColor);
    drawSwitches(preview_, layer);
}

void LayersPanel::draw(std::span<const Command> commands) {
    costs.update(preview_);
    drawAddMenu(commands);
    for (const auto& [name, glyph, label] : {std::tuple("Group", icon::kGroup, "Group"),
                                             {"Duplicate", icon::kCopy, nullptr},
                                             {"Delete", icon::kDelete, nullptr}}) {
        ImGui::SameLine();
        drawCommandButton(commands, name, glyph, actions_, label);
    }
    searchField("Search layers", search_);

    const float inputs = std::min(inputsHeight(scene_), ImGui::GetContentRegionAvail().y * 0.5f);
    ImGui::BeginChild("rows", {0, -inputs});
    ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {ImGui::GetStyle().ItemSpacing.x, em(0.07f)});
    rows_ = listLayers(scene_, selection_.folded, search_);
    if (rows_.empty())
        wrapped(search_.empty() ? "No layers yet. Add one, or start from the gallery."
                                : "No layer has that name.",
                kDimColor);
    for (const TreeRow& row : rows_) {
        ImGui::PushID(scene_.layers[row.layer].id.c_str());
        drawRow(row, commands);
        ImGui::PopID();
    }
    shownSelection_ = selection_.layers;
    ImGui::PopStyleVar();
    ImGui::EndChild();
}

}  // namespace arclight::editor
