#pragma once

#include <string_view>

#include <glm/vec2.hpp>

// When ARCLIGHT_WIDGET_MAP names a file, the editor keeps in it a line "name left top right bottom" for
// each named widget on screen. Tests read it to aim a real pointer.
namespace arclight::editor {

/// Names the widget that was just drawn.
void nameWidget(std::string_view name);

void nameArea(std::string_view name, glm::vec2 low, glm::vec2 high);

/// For a control, or a label of ours, that does not fit.
void reportClipped(std::string_view name);

/// Call once a frame, after the last widget.
void publishWidgetMap();

}  // namespace arclight::editor
