#include <array>

#include "app/editor/commands.hpp"
#include "app/editor/file_actions.hpp"
#include "app/editor/widgets.hpp"
#include "effects/kit/files.hpp"

namespace arclight::editor {
namespace {

void drawRecentFiles(Workspace& workspace) {
    const glm::vec2 corner = toVector(ImGui::GetCursorScreenPos());
    nameArea("Open recent", corner, corner + glm::vec2(em(6), em(1)));
    if (!ImGui::BeginMenu("Open recent", !workspace.preferences.recentFiles.empty())) return;
    for (const std::string& file : workspace.preferences.recentFiles) {
        // The name is drawn apart from its row, as ImGui would cut a label at "##".
        ImGui::PushID(&file);
        if (ImGui::Selectable("##row"))
            workspace.nextFrame = [&workspace, file] { openPresetFile(workspace, toPath(file)); };
        nameWidget(file);
        ImGui::SameLine();
        ImGui::TextUnformatted(file.c_str());
        ImGui::PopID();
    }
    ImGui::EndMenu();
}

void drawHelpRow(const char* keys, const char* action) {
    ImGui::TextDisabled("%s", keys);
    ImGui::SameLine(em(10));
    ImGui::TextUnformatted(action);
}

}  // namespace

void drawMenuItems(std::span<const Command> commands, Menu menu, Workspace& workspace) {
    for (const Command& command : commands) {
        if (command.menu != menu) continue;
        if (menuItem(command.name.c_str(), command.chord.c_str(), command.checked(), command.enabled()))
            workspace.nextFrame = command.run;
        if (command.chord == "Ctrl+O") drawRecentFiles(workspace);
    }
}

void drawCommandButton(std::span<const Command> commands, std::string_view name, Workspace& workspace) {
    const Command& command = *std::ranges::find(commands, name, &Command::name);
    ImGui::BeginDisabled(!command.enabled());
    if (litButton(command.name.c_str(), command.checked(), command.chord.c_str()))
        workspace.nextFrame = command.run;
    ImGui::EndDisabled();
}

void drawMenuBar(std::span<const Command> commands, Workspace& workspace) {
    constexpr std::array kTitles{"File", "Edit", "Layers", "View", "Playback", "Help"};
    if (!ImGui::BeginMainMenuBar()) return;
    for (std::size_t i = 0; i < kTitles.size(); ++i) {
        if (!ImGui::BeginMenu(kTitles[i])) {
            nameWidget(std::string(kTitles[i]) + " menu");
            continue;
        }
        drawMenuItems(commands, static_cast<Menu>(i), workspace);
        ImGui::EndMenu();
    }
    ImGui::SetCursorPosX(std::max(ImGui::GetCursorPosX(), ImGui::GetWindowWidth() - em(15.5f)));
    for (const char* name : {"Gallery", "Variations", "Export…"})
        drawCommandButton(commands, name, workspace);
    ImGui::EndMainMenuBar();
}

void drawShortcuts(std::span<const Command> commands, bool& open) {
    constexpr std::array<std::array<const char*, 2>, 14> kGestures{
        {{"Click the picture", "Strike there"},
         {"Drag a handle", "Move that point"},
         {"Drag the picture", "Orbit an arc's camera"},
         {"Right or middle drag", "Pan"},
         {"Wheel", "Zoom"},
         {"Ctrl+click a slider", "Type a value"},
         {"◇ beside a value", "Add a keyframe"},
         {"Drag the ruler", "Scrub"},
         {"Drag a keyframe", "Move it"},
         {"Right-click it", "Set its easing"},
         {"Double-click a track", "Add a keyframe"},
         {"Drag a bar's end", "Set a layer's times"},
         {"Drag a layer", "Reorder"},
         {"Drop a file", "Open a preset, image or font"}}};
    if (!beginDialog("Shortcuts", open, {46, 0})) return;
    ImGui::BeginGroup();
    heading("Keyboard");
    for (const Command& command : commands) {
        if (command.chord.empty()) continue;
        drawHelpRow(command.chord.c_str(),
                    (command.name + (command.menu == Menu::Layers ? " layer" : "")).c_str());
    }
    ImGui::EndGroup();
    ImGui::SameLine(em(21));
    ImGui::BeginGroup();
    heading("Pointer");
    for (const auto& [gesture, action] : kGestures) drawHelpRow(gesture, action);
    ImGui::EndGroup();
    ImGui::End();
}

}  // namespace arclight::editor
