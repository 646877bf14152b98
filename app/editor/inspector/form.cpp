#include "app/editor/inspector/form.hpp"

#include <fmt/format.h>

#include "app/document/search.hpp"
#include "app/editor/widgets/value_widgets.hpp"
#include "app/editor/widgets/widgets.hpp"
#include "effects/scene/row_rules.hpp"

namespace arclight::editor {
namespace {

std::string helpFor(const ParamInfo& row) {
    if (!isNumber(row.kind)) return row.help;
    return fmt::format("{}\nDouble-click the slider to type a value from {} to {}", row.help, row.limits.min,
                       row.limits.max);
}

bool rowMatches(std::string_view search, const ParamInfo& row) {
    // Users spell it both ways.
    const std::string_view other = isColor(row.kind) || row.kind == Kind::Gradient ? "colour color" : "";
    return matches(search, {row.label, row.key, row.group, other}) ||
           std::ranges::any_of(row.item, [&](const ParamInfo& field) { return rowMatches(search, field); });
}

/// Marks the heading that was just drawn.
void markHeading() {
    const ImVec2 high = ImGui::GetItemRectMax();
    ImGui::GetWindowDrawList()->AddCircleFilled({high.x - em(0.9f), high.y - ImGui::GetFrameHeight() / 2},
                                                em(0.17f), kAccent);
}

}  // namespace

bool Form::isChanged(const ParamInfo& row, const Value& value, const std::string& path) const {
    return value != defaultValue(row, canvas) || isAnimated(path);
}

void Form::drawControl(const ParamInfo& row, Value& value, const std::string& path) {
    if (row.kind == Kind::File && browse) {
        if (glyphButton(icon::kFolder, kDimColor, "Choose a file")) browse(path, row.fileType);
        nameWidget("browse " + path);
        ImGui::SameLine(0, em(0.2f));
    }
    editValue(row, value);
    nameWidget(path);
    hint(helpFor(row));
}

void Form::editRow(const ParamInfo& row, Value& value, const std::string& path) {
    const Value before = value;
    const Value initial = defaultValue(row, canvas);
    const bool marked = isChanged(row, value, path);
    const float left = ImGui::GetWindowPos().x;
    const glm::vec2 corner = toVector(ImGui::GetCursorScreenPos());
    const float height = ImGui::GetFrameHeight();
    ImDrawList& list = *ImGui::GetWindowDrawList();
    if (marked)
        list.AddRectFilled({left, corner.y + em(0.2f)}, {left + em(0.13f), corner.y + height - em(0.2f)},
                           kAccent);
    if (isSought(path))
        list.AddRectFilled({left, corner.y - 1}, {left + ImGui::GetWindowWidth(), corner.y + height + 1},
                           kAccentFill);
    ++rowsShown;

    ImGui::Dummy({em(0.2f), height});
    ImGui::SameLine(0, 0);
    drawKey(row, path);
    const glm::vec2 label = toVector(ImGui::GetCursorScreenPos());
    const float width = std::max(em(labelWidth) - (corner.x - left), em(2));
    const bool fits = drawFitted(row.label, label + glm::vec2(0, ImGui::GetStyle().FramePadding.y),
                                 width - em(0.2f), marked ? kTextColor : kDimColor);
    ImGui::Dummy({width, height});
    if (!fits) reportClipped(row.label);
    hint((fits ? "" : row.label + "\n") + helpFor(row));
    bool opening = ImGui::IsItemClicked(ImGuiMouseButton_Right);

    ImGui::SameLine(0, 0);
    ImGui::PushItemWidth(-em(buttonsWidth));
    drawControl(row, value, path);
    ImGui::PopItemWidth();
    opening |= ImGui::IsItemClicked(ImGuiMouseButton_Right);
    const float right = ImGui::GetWindowContentRegionMax().x;
    drawLinkButton(row, path, opening);
    if (value != initial) {
        ImGui::SameLine(right - em(1.15f));
        if (glyphButton(icon::kReset, kFaintColor, "Reset to the default")) value = initial;
        nameWidget("reset " + path);
    }
    if (value != before) changed(path, value);
    drawBelow(path);
}

/// Returns whether the user asked to remove it.
bool Form::editItem(const ParamInfo& list, Record& item, std::size_t index, const std::string& path) {
    const bool remove = glyphButton(icon::kClose, kFaintColor, "Remove");
    nameWidget("remove " + path);
    ImGui::SameLine(0, em(0.1f));
    if (list.item.size() == 1) {
        editRow(list.item[0], item.values[0], childPath(path, list.item[0].key));
        return remove;
    }
    const ParamInfo& first = list.item[0];
    const std::string kind =
        first.kind == Kind::Choice
            ? first.choices[static_cast<std::size_t>(std::get<std::int64_t>(item.values[0]))]
            : "";
    // The label is a plural, such as "Lights".
    const std::string noun = list.label.substr(0, list.label.size() - 1);
    if (isSought(path)) ImGui::SetNextItemOpen(true);
    const bool open =
        ImGui::TreeNodeEx("item",
                          ImGuiTreeNodeFlags_FramePadding | ImGuiTreeNodeFlags_NoTreePushOnOpen |
                              ImGuiTreeNodeFlags_SpanAvailWidth,
                          "%s %zu  %s", noun.c_str(), index, kind.c_str());
    nameWidget(path);
    inList_ = true;
    if (open) edit(list.item, item, path);
    inList_ = false;
    return remove;
}

void Form::editList(const ParamInfo& list, List& items, const std::string& path) {
    ++rowsShown;
    std::optional<std::size_t> remove;
    for (std::size_t i = 0; i < items.size(); ++i) {
        ImGui::PushID(static_cast<int>(i));
        if (editItem(list, items[i], i, childPath(path, std::to_string(i)))) remove = i;
        ImGui::PopID();
    }
    if (remove) {
        items.erase(items.begin() + static_cast<std::ptrdiff_t>(*remove));
        removed(path, *remove);
    }
    ImGui::BeginDisabled(static_cast<double>(items.size()) >= list.limits.max);
    if (button(("Add to " + list.key).c_str(), list.help.c_str())) {
        items.push_back(defaultRecord(list.item, canvas));
        added(path);
    }
    ImGui::EndDisabled();
}

void Form::editAny(const ParamInfo& row, Value& value, const std::string& prefix) {
    const std::string path = childPath(prefix, row.key);
    ImGui::PushID(path.c_str());
    if (row.kind == Kind::List) {
        editList(row, std::get<List>(value), path);
    } else {
        editRow(row, value, path);
    }
    ImGui::PopID();
}

void Form::edit(const Schema& schema, Record& record, const std::string& prefix) {
    const auto pathOf = [&](std::size_t i) { return childPath(prefix, schema[i].key); };
    const auto changedAt = [&](std::size_t i) {
        return isChanged(rowIn(schema, record, i), record.values[i], pathOf(i));
    };
    const auto sought = [&](std::size_t i) { return isSought(pathOf(i)); };

    // The first has no heading.
    std::vector<std::pair<std::string, std::vector<std::size_t>>> groups(1);
    for (std::size_t i = 0; i < schema.size(); ++i) {
        const ParamInfo& row = schema[i];
        const bool left =
            !inList_ && ((hides && hides(row)) || !rowMatches(search, row) || (onlyChanged && !changedAt(i)));
        if (!sought(i) && (left || !applies(row, schema, record, owner(), prefix))) continue;
        const std::string title = row.main || filtering() ? "" : row.group;
        const auto found = std::ranges::find(groups, title, &decltype(groups)::value_type::first);
        (found != groups.end() ? *found : groups.emplace_back(title, std::vector<std::size_t>()))
            .second.push_back(i);
    }
    const bool hasMain = std::ranges::any_of(schema, &ParamInfo::main);
    for (const auto& [title, rows] : groups) {
        if (!title.empty()) {
            if (std::ranges::any_of(rows, sought)) ImGui::SetNextItemOpen(true);
            const bool open = section(title, !hasMain);
            if (!open && std::ranges::any_of(rows, changedAt)) markHeading();
            if (!open) continue;
        }
        for (const std::size_t i : rows) editAny(rowIn(schema, record, i), record.values[i], prefix);
    }
}

}  // namespace arclight::editor
