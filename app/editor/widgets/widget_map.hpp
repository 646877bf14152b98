#pragma once

#include <string_view>

#include <glm/vec2.hpp>

// The widget map tells tests where to aim a real pointer. When ARCLIGHT_WIDGET_MAP names a file, the editor
// keeps a line in that file for each named widget on screen: the name, a tab, and "left top right bottom".
namespace arclight::editor {

/// Names the widget that was just drawn.
void nameWidget(std::string_view name);

void nameArea(std::string_view name, glm::vec2 low, glm::vec2 high);

/// Records that a control or a label does not fit in its space.
void reportClipped(std::string_view name);

/// Writes the map if it has changed. Call once a frame, after the last widget.
void publishWidgetMap();

}  // namespace arclight::editor
