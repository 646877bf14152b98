#include "app/editor/shell/layout.hpp"

#include <optional>

#include <glm/common.hpp>

#include "app/editor/widgets/widgets.hpp"

namespace arclight::editor {
namespace {

void drawPanel(const char* name, glm::vec2 low, glm::vec2 high, ImGuiWindowFlags flags,
               const std::function<void()>& contents) {
    ImGui::SetNextWindowPos(toImGui(low));
    ImGui::SetNextWindowSize(toImGui(glm::max(high - low, 1.0f)));
    flags |= ImGuiWindowFlags_NoDecoration | ImGuiWindowFlags_NoMove | ImGuiWindowFlags_NoScrollWithMouse |
             ImGuiWindowFlags_NoBringToFrontOnFocus | ImGuiWindowFlags_NoFocusOnAppearing;
    if (ImGui::Begin(name, nullptr, flags)) contents();
    ImGui::End();
}

/// While it is held, returns where the pointer is along `axis`.
std::optional<float> drawDivider(const char* name, glm::vec2 low, glm::vec2 high, int axis) {
    std::optional<float> position;
    ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, {0, 0});
    drawPanel(name, low, high, ImGuiWindowFlags_NoBackground, [&] {
        ImGui::InvisibleButton("grip", toImGui(glm::max(high - low, 1.0f)));
        nameWidget(name);
        if (!ImGui::IsItemHovered() && !ImGui::IsItemActive()) return;
        ImGui::SetMouseCursor(axis == 0 ? ImGuiMouseCursor_ResizeEW : ImGuiMouseCursor_ResizeNS);
        ImGui::GetWindowDrawList()->AddRectFilled(toImGui(low), toImGui(high), kAccentFill);
        if (ImGui::IsItemActive()) position = toVector(ImGui::GetMousePos())[axis];
    });
    ImGui::PopStyleVar();
    return position;
}

/// A size in pixels from one in lines. No panel takes more than its share of a small window.
float panelSize(float lines, float least, float room) {
    return std::round(std::min(em(std::max(lines, least)), room));
}

}  // namespace

void drawPanels(Preferences& sizes, const PanelContents& contents) {
    const glm::vec2 window = toVector(ImGui::GetIO().DisplaySize);
    const float gap = std::round(em(0.3f));
    const float top = ImGui::GetFrameHeight();
    const float bottom = window.y - em(1) - 2 * ImGui::GetStyle().WindowPadding.y;
    const float left = panelSize(sizes.layersWidth, 15, window.x * 0.3f);
    const float right = window.x - panelSize(sizes.inspectorWidth, 23, window.x * 0.45f);
    const float middle = bottom - panelSize(sizes.timelineHeight, 7, window.y * 0.6f);

    drawPanel("Layers", {0, top}, {left, middle}, 0, contents.layers);
    const float split = contents.json ? bottom - panelSize(sizes.jsonHeight, 6, window.y * 0.7f) : bottom;
    drawPanel("Inspector", {right, top}, {window.x, split}, 0, contents.inspector);
    if (contents.json) drawPanel("JSON", {right, split + gap}, {window.x, bottom}, 0, contents.json);
    drawPanel("Timeline", {0, middle + gap}, {right - gap, bottom}, 0, contents.timeline);
    drawPanel("Viewport", {left + gap, top}, {right - gap, middle}, ImGuiWindowFlags_NoBackground,
              contents.viewport);
    drawPanel("Status", {0, bottom}, window, ImGuiWindowFlags_NoBackground, contents.status);

    if (const auto x = drawDivider("Layers divider", {left, top}, {left + gap, middle}, 0))
        sizes.layersWidth = (*x - gap / 2) / em(1);
    if (const auto x = drawDivider("Inspector divider", {right - gap, top}, {right, bottom}, 0))
        sizes.inspectorWidth = (window.x - *x - gap / 2) / em(1);
    if (const auto y = drawDivider("Timeline divider", {0, middle}, {right - gap, middle + gap}, 1))
        sizes.timelineHeight = (bottom - *y + gap / 2) / em(1);
    if (!contents.json) return;
    if (const auto y = drawDivider("JSON divider", {right, split}, {window.x, split + gap}, 1))
        sizes.jsonHeight = (bottom - *y + gap / 2) / em(1);
}

}  // namespace arclight::editor
