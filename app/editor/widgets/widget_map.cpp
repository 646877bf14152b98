#include "app/editor/widgets/widget_map.hpp"

#include <cstdlib>
#include <string>

#include <fmt/format.h>
#include <imgui_internal.h>

#include "app/editor/widgets/theme.hpp"
#include "app/platform/staging.hpp"
#include "gfx/base/files.hpp"

namespace arclight::editor {
namespace {

struct WidgetMap {
    const char* file = std::getenv("ARCLIGHT_WIDGET_MAP");
    std::string current;
    std::string published;
};

WidgetMap& widgetMap() {
    static WidgetMap map;
    return map;
}

}  // namespace

void nameArea(std::string_view name, glm::vec2 low, glm::vec2 high) {
    if (widgetMap().file != nullptr)
        widgetMap().current += fmt::format("{}\t{} {} {} {}\n", name, low.x, low.y, high.x, high.y);
}

void nameWidget(std::string_view name) {
    if (widgetMap().file == nullptr) return;
    const glm::vec2 low = toVector(ImGui::GetItemRectMin());
    const glm::vec2 high = toVector(ImGui::GetItemRectMax());
    if (ImGui::IsItemVisible()) nameArea(name, low, high);
    if (ImGui::IsItemVisible() &&
        (ImGui::GetCurrentWindow()->RootWindow->Flags & ImGuiWindowFlags_Popup) != 0)
        nameArea("In a popup", low, high);
    // What is above or below can be scrolled to, but nothing scrolls sideways.
    if (high.x > ImGui::GetWindowPos().x + ImGui::GetWindowWidth() + em(0.3f) && !ImGui::IsWindowAppearing())
        reportClipped(name);
}

void reportClipped(std::string_view name) {
    nameArea(fmt::format("Clipped: {}", name), {}, {});
}

void publishWidgetMap() {
    WidgetMap& map = widgetMap();
    if (map.file == nullptr) return;
    // What the editor has seen of the input, so that a test knows when to take its next step.
    const ImGuiIO& io = ImGui::GetIO();
    nameArea("Window", {0, 0}, toVector(io.DisplaySize));
    if (ImGui::IsMousePosValid()) nameArea("Pointer", toVector(io.MousePos), toVector(io.MousePos));
    if (ImGui::IsAnyMouseDown()) nameArea("Held", {}, {});
    if (io.WantTextInput) nameArea("Typing", {}, {});

    if (map.current != map.published) saveFile(toPath(map.file), map.current);
    map.published.swap(map.current);
    map.current.clear();
}

}  // namespace arclight::editor
