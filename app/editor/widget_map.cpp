#include "app/editor/widget_map.hpp"

#include <cstdlib>
#include <string>

#include <fmt/core.h>

#include "app/editor/theme.hpp"
#include "app/platform/staging.hpp"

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
    if (ImGui::IsItemVisible())
        nameArea(name, toVector(ImGui::GetItemRectMin()), toVector(ImGui::GetItemRectMax()));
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

    if (map.current != map.published) saveFile(map.file, map.current);
    map.published.swap(map.current);
    map.current.clear();
}

}  // namespace arclight::editor
