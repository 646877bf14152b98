#include "app/editor/shell/status_bar.hpp"

#include <fmt/format.h>

#include "app/document/library.hpp"
#include "app/editor/widgets/widgets.hpp"

namespace arclight::editor {
namespace {

struct Status {
    std::string text;
    ImU32 color;
    const char* kind;
};

Status statusOf(Document& document, Preview& preview, Actions& actions, const std::string& problem) {
    const Player& player = preview.player;
    if (!problem.empty()) return {problem, kDangerColor, "Problem"};
    if (player.busy()) return {"Growing… The picture shows the layer as it last was.", kAccent, "Busy"};
    if (!actions.message.empty()) return {actions.message, kKeyColor, "Message"};
    if (const auto faults = player.faults(); !faults.empty())
        return {faults.front().note().text(), kDangerColor, "Problem"};
    for (const std::vector<Note>& notes : {player.warnings(), document.warnings()}) {
        if (!notes.empty()) return {notes.front().text(), kKeyColor, "Message"};
    }
    const bool untouched = isSample(document) && !document.canUndo();
    return {preview.interactive ? "Click the picture to strike."
            : untouched         ? "Drag Sway and Jaggedness, on the right. Ctrl+S saves the JSON."
                                : "Click what you see to select it. Ctrl+K finds any command.",
            ImGui::GetColorU32(ImGuiCol_TextDisabled), "Hint"};
}

}  // namespace

void drawStatusBar(Document& document, Preview& preview, Actions& actions, const std::string& problem,
                   const gl::Stats& stats) {
    const std::string time =
        preview.playing ? fmt::format("{:.1f} ms a frame", 1000 / ImGui::GetIO().Framerate) : "Paused";
    const std::string cost =
        fmt::format("{}  ·  {} draw calls + {} passes  ·  {} sprites  ·  {} segments", time, stats.drawCalls,
                    stats.screenPasses, stats.sprites, stats.segments);
    const ImVec2 corner = ImGui::GetCursorScreenPos();
    const float split = corner.x + ImGui::GetContentRegionAvail().x - ImGui::CalcTextSize(cost.c_str()).x;
    ImGui::GetWindowDrawList()->AddText({std::round(split), corner.y},
                                        ImGui::GetColorU32(ImGuiCol_TextDisabled), cost.c_str());

    const Status status = statusOf(document, preview, actions, problem);
    const float room = std::max(split - em(1) - corner.x, 1.0f);
    const bool fits =
        drawFitted(status.text.substr(0, status.text.find('\n')), toVector(corner), room, status.color);
    ImGui::Dummy({room, em(1)});
    nameWidget(status.kind);
    if (!fits || status.text.find('\n') != std::string::npos) hint(status.text);
}

}  // namespace arclight::editor
