#include "app/editor/param_widgets.hpp"

#include <fmt/core.h>

#include "app/editor/value_widgets.hpp"
#include "app/editor/widgets.hpp"

namespace arclight::editor {
namespace {

void drawKeyButton(const ParamInfo& param, const std::string& path, const ParamHooks& hooks) {
    if (!hooks.keyState) return;
    if (param.animatable) {
        const KeyState state = hooks.keyState(path);
        const bool onKey = state == KeyState::OnKey;
        if (glyphButton(onKey ? "◆###key" : "◇###key", state == KeyState::None ? kFaintColor : kKeyColor,
                        onKey ? "Remove this keyframe" : "Add a keyframe at the playhead")) {
            hooks.toggleKey(path);
        }
        nameWidget("key " + path);
    } else {
        ImGui::Dummy({em(1.1f), 0});
    }
    ImGui::SameLine(0, em(0.1f));
}

std::string helpFor(const ParamInfo& param) {
    if (param.kind != Kind::Number && param.kind != Kind::Integer) return param.help;
    return fmt::format("{}\nCtrl+click the slider to type a value from {} to {}", param.help,
                       param.limits.min, param.limits.max);
}

void chooseLayer(const ParamHooks& hooks, const std::string& path, std::string& id) {
    if (!ImGui::BeginCombo("##layer", id.empty() ? "none" : id.c_str())) return;
    if (menuItem("none", nullptr, id.empty())) id.clear();
    for (const std::string& other : hooks.layerIds(path)) {
        if (menuItem(other.c_str(), nullptr, other == id)) id = other;
    }
    ImGui::EndCombo();
}

void editRow(const ParamInfo& param, Value& value, const std::string& path, const ParamHooks& hooks) {
    const Value before = value;
    drawKeyButton(param, path, hooks);
    ImGui::AlignTextToFramePadding();
    ImGui::TextUnformatted(param.label.c_str());
    hint(helpFor(param));

    const float resetWidth = em(1.3f);
    ImGui::SameLine(std::max(ImGui::GetWindowWidth() * 0.4f, em(hooks.keyState ? 9.3f : 8.2f)));
    if (const std::string source = hooks.sourceOf ? hooks.sourceOf(path) : ""; !source.empty()) {
        ImGui::TextColored(ImGui::ColorConvertU32ToFloat4(kAccent), "← %s", source.c_str());
        nameWidget("bound " + path);
        return hint("It comes from " + source + ". Change that under Links.");
    }
    if (param.kind == Kind::File && hooks.browse) {
        if (ImGui::Button("…")) hooks.browse(path, param.fileType);
        nameWidget("browse " + path);
        ImGui::SameLine(0, em(0.2f));
    }
    ImGui::PushItemWidth(-resetWidth);
    if (param.namesLayer) {
        chooseLayer(hooks, path, std::get<std::string>(value));
    } else {
        editValue(param, value);
    }
    ImGui::PopItemWidth();
    nameWidget(path);
    hint(helpFor(param));

    if (const Value initial = defaultValue(param, hooks.canvas); value != initial) {
        ImGui::SameLine(0, em(0.15f));
        if (glyphButton("↺", kFaintColor, "Reset to the default")) value = initial;
        nameWidget("reset " + path);
    }
    if (value != before && hooks.changed) hooks.changed(path, value);
}

/// Returns whether the user asked to remove it.
bool editItem(const ParamInfo& list, Record& item, std::size_t index, const std::string& path,
              const ParamHooks& hooks) {
    const bool removed = glyphButton("×", kFaintColor, "Remove");
    nameWidget("remove " + path);
    ImGui::SameLine(0, em(0.1f));
    if (list.item.size() == 1) {
        editRow(list.item[0], item.values[0], childPath(path, list.item[0].key), hooks);
        return removed;
    }
    const ParamInfo& first = list.item[0];
    const std::string kind =
        first.kind == Kind::Choice
            ? first.choices[static_cast<std::size_t>(std::get<std::int64_t>(item.values[0]))]
            : "";
    // The label is a plural, such as "Lights".
    const std::string noun = list.label.substr(0, list.label.size() - 1);
    const bool open =
        ImGui::TreeNodeEx("item",
                          ImGuiTreeNodeFlags_FramePadding | ImGuiTreeNodeFlags_NoTreePushOnOpen |
                              ImGuiTreeNodeFlags_SpanAvailWidth,
                          "%s %zu  %s", noun.c_str(), index, kind.c_str());
    nameWidget(path);
    if (open) editRecord(list.item, item, hooks, path);
    return removed;
}

void editList(const ParamInfo& param, List& items, const std::string& path, const ParamHooks& hooks) {
    std::optional<std::size_t> removed;
    for (std::size_t i = 0; i < items.size(); ++i) {
        ImGui::PushID(static_cast<int>(i));
        if (editItem(param, items[i], i, childPath(path, std::to_string(i)), hooks)) removed = i;
        ImGui::PopID();
    }
    if (removed) {
        items.erase(items.begin() + static_cast<std::ptrdiff_t>(*removed));
        if (hooks.removed) hooks.removed(path, *removed);
    }
    ImGui::BeginDisabled(static_cast<double>(items.size()) >= param.limits.max);
    if (button(("Add to " + param.key).c_str(), param.help.c_str())) {
        items.push_back(defaultRecord(param.item, hooks.canvas));
        if (hooks.added) hooks.added(path);
    }
    ImGui::EndDisabled();
}

}  // namespace

void editRecord(const Schema& schema, Record& record, const ParamHooks& hooks, const std::string& prefix) {
    std::string_view group;
    bool open = true;
    for (std::size_t i = 0; i < schema.size(); ++i) {
        const ParamInfo& param = schema[i];
        if (prefix.empty() && hooks.hides && hooks.hides(param)) continue;
        ImGui::PushID(param.key.c_str());
        if (std::exchange(group, param.group) != param.group) {
            open = ImGui::CollapsingHeader(param.group.c_str(), ImGuiTreeNodeFlags_DefaultOpen);
            nameWidget(param.group);
        }
        const std::string path = childPath(prefix, param.key);
        if (open && param.kind == Kind::List) editList(param, std::get<List>(record.values[i]), path, hooks);
        if (open && param.kind != Kind::List) editRow(param, record.values[i], path, hooks);
        ImGui::PopID();
    }
}

}  // namespace arclight::editor
