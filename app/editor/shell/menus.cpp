#include <array>

#include "app/editor/shell/commands.hpp"
#include "app/editor/state/document_files.hpp"
#include "app/editor/widgets/widgets.hpp"
#include "gfx/base/files.hpp"

namespace arclight::editor {
namespace {

void drawRecentFiles(DocumentFiles& files, Actions& actions) {
    const glm::vec2 corner = toVector(ImGui::GetCursorScreenPos());
    nameArea("Open recent", corner, corner + glm::vec2(em(6), em(1)));
    if (!ImGui::BeginMenu("Open recent", !files.preferences.recentFiles.empty())) return;
    for (const std::string& file : files.preferences.recentFiles) {
        // The name is drawn apart from its row, as ImGui would cut a label at "##".
        ImGui::PushID(&file);
        if (ImGui::Selectable("##row"))
            actions.nextFrame = [&files, file] { files.openPresetFile(toPath(file)); };
        nameWidget(file);
        ImGui::SameLine();
        ImGui::TextUnformatted(file.c_str());
        ImGui::PopID();
    }
    ImGui::EndMenu();
}

void drawHelpRow(const char* keys, const char* action, float indent) {
    ImGui::TextDisabled("%s", keys);
    ImGui::SameLine(em(indent));
    ImGui::TextUnformatted(action);
}

}  // namespace

void drawMenuItems(std::span<const Command> commands, Menu menu, Actions& actions,
                   const std::function<void()>& afterOpen) {
    for (const Command& command : commands) {
        if (command.menu != menu) continue;
        if (menuItem(command.name.c_str(), command.chord.c_str(), command.checked(), command.enabled()))
            actions.nextFrame = whileEnabled(command);
        if (command.chord == "Ctrl+O") afterOpen();
    }
}

void drawCommandButton(std::span<const Command> commands, std::string_view name, const char* glyph,
                       Actions& actions, const char* label) {
    const Command& command = *std::ranges::find(commands, name, &Command::name);
    ImGui::BeginDisabled(!command.enabled());
    if (label != nullptr ? toolButton(glyph, label, command.checked(), command.chord.c_str())
                         : iconButton(glyph, command.name.c_str(), command.chord, command.checked()))
        actions.nextFrame = whileEnabled(command);
    ImGui::EndDisabled();
}

void drawMenuBar(std::span<const Command> commands, DocumentFiles& files, Actions& actions) {
    constexpr std::array kTitles{"File", "Edit", "Layers", "View", "Playback", "Help"};
    if (!ImGui::BeginMainMenuBar()) return;
    for (std::size_t i = 0; i < kTitles.size(); ++i) {
        if (!ImGui::BeginMenu(kTitles[i])) {
            nameWidget(std::string(kTitles[i]) + " menu");
            continue;
        }
        drawMenuItems(commands, static_cast<Menu>(i), actions, [&] { drawRecentFiles(files, actions); });
        ImGui::EndMenu();
    }
    ImGui::SetCursorPosX(std::max(ImGui::GetCursorPosX(), ImGui::GetWindowWidth() - em(30.5f)));
    drawCommandButton(commands, "Find a command…", icon::kSearch, actions, "Commands");
    drawCommandButton(commands, "Gallery", icon::kGallery, actions, "Gallery");
    drawCommandButton(commands, "Variations", icon::kShuffle, actions, "Variations");
    drawCommandButton(commands, "JSON", icon::kCode, actions, "JSON");
    drawCommandButton(commands, "Export…", icon::kExport, actions, "Export…");
    ImGui::EndMainMenuBar();
}

void drawShortcuts(std::span<const Command> commands, bool& open) {
    constexpr auto kGestures =
        std::to_array<std::array<const char*, 2>>({{"Click the picture", "Select what is there"},
                                                   {"Shift+click", "Select more"},
                                                   {"Ctrl+click the picture", "Strike there"},
                                                   {"Drag a handle", "Move that point"},
                                                   {"Drag the gizmo", "Move, turn or scale"},
                                                   {"Ctrl while dragging", "Turn snapping round"},
                                                   {"Drag empty canvas", "Orbit an arc's camera"},
                                                   {"Right or middle drag", "Pan"},
                                                   {"Wheel", "Zoom"},
                                                   {"Double-click a slider", "Type a value"},
                                                   {"◇ beside a value", "Add a keyframe"},
                                                   {"Right-click a control", "Input, link or wiggle"},
                                                   {"Drag the ruler", "Scrub"},
                                                   {"Ctrl+wheel on time", "Zoom"},
                                                   {"Drag round keys", "Select them"},
                                                   {"Drag that box's side", "Stretch them"},
                                                   {"Right-click a key", "Set its easing"},
                                                   {"Double-click a track", "Add a keyframe"},
                                                   {"Drag a bar or its end", "Set a layer's times"},
                                                   {"Drag a layer", "Reorder or group"},
                                                   {"Drop a file", "Open or add it"}});
    if (!beginDialog("Shortcuts", open, {62, 0})) return;
    const auto rows = std::ssize(kGestures);
    ImGui::BeginGroup();
    for (std::ptrdiff_t row = 0; const Command& command : commands) {
        if (command.chord.empty()) continue;
        if (row++ == rows) {
            ImGui::EndGroup();
            ImGui::SameLine(em(19));
            ImGui::BeginGroup();
        }
        drawHelpRow(command.chord.c_str(), command.name.c_str(), 6.5f);
    }
    ImGui::EndGroup();
    ImGui::SameLine(em(39));
    ImGui::BeginGroup();
    for (const auto& [gesture, action] : kGestures) drawHelpRow(gesture, action, 10);
    ImGui::EndGroup();
    ImGui::End();
}

}  // namespace arclight::editor
