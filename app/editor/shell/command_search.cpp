#include "app/editor/shell/command_search.hpp"

#include "app/document/search.hpp"
#include "app/editor/widgets/widgets.hpp"
#include "effects/kit/json/names.hpp"

namespace arclight::editor {
namespace {

std::vector<Command> findCommands(std::vector<Command> all, const std::string& text) {
    std::erase_if(
        all, [&](const Command& command) { return !command.enabled() || !matches(text, {command.name}); });
    // Those that have the words as they were typed come first.
    std::ranges::stable_partition(all, [&](const Command& command) {
        return foldName(command.name).find(foldName(text)) != std::string::npos;
    });
    return all;
}

}  // namespace

bool CommandSearch::take(const std::string& chord) {
    if (!open) return false;
    if (chord == "Up") --row_;
    if (chord == "Down") ++row_;
    entered_ |= chord == "Enter";
    open = chord != "Esc" && chord != "Ctrl+K";
    return true;
}

void CommandSearch::draw(const std::function<std::vector<Command>()>& list, Actions& actions) {
    constexpr int kRows = 14;
    if (!beginDialog("Find a command", open, {26, 21.8f})) {
        *this = {};
        return;
    }
    if (!ImGui::IsAnyItemActive() && !ImGui::IsAnyMouseDown() && !entered_) ImGui::SetKeyboardFocusHere();
    if (searchField("A command, a layer or a preset", text_)) row_ = 0;

    const std::vector<Command> found = findCommands(list(), text_);
    const int count = static_cast<int>(found.size());
    row_ = std::clamp(row_, 0, std::max(count - 1, 0));
    if (found.empty()) wrapped("Nothing has that name.", kDimColor);
    for (int i = std::max(row_ + 1 - kRows, 0), shown = 0; i < count && shown < kRows; ++i, ++shown) {
        const Command& command = found[static_cast<std::size_t>(i)];
        const glm::vec2 corner = toVector(ImGui::GetCursorScreenPos());
        if (i == row_) {
            const glm::vec2 size(ImGui::GetContentRegionAvail().x, em(1.1f));
            ImGui::GetWindowDrawList()->AddRectFilled(toImGui(corner - em(0.1f)), toImGui(corner + size),
                                                      kAccentFill);
        }
        ImGui::PushID(i);
        if (menuItem(command.name.c_str(), command.chord.c_str()) || (entered_ && i == row_)) {
            actions.nextFrame = whileEnabled(command);
            open = false;
        }
        ImGui::PopID();
    }
    entered_ = false;
    ImGui::End();
}

}  // namespace arclight::editor
