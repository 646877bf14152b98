#pragma once

#include <functional>

#include "app/document/preferences.hpp"

namespace arclight::editor {

/// The function that draws each part of the window.
struct PanelContents {
    std::function<void()> layers;
    std::function<void()> inspector;
    std::function<void()> json;  ///< Drawn under the inspector. Leave it empty to hide the panel.
    std::function<void()> timeline;
    std::function<void()> viewport;
    std::function<void()> status;
};

/// Draws the panels below the menu bar, in the order of their fields. Dragging a divider changes `sizes`.
void drawPanels(Preferences& sizes, const PanelContents& contents);

}  // namespace arclight::editor
