#pragma once

#include <functional>

#include "app/document/preferences.hpp"

namespace arclight::editor {

/// What goes in each part of the window.
struct PanelContents {
    std::function<void()> layers;
    std::function<void()> inspector;
    std::function<void()> json;  ///< Under the inspector. It may be empty.
    std::function<void()> timeline;
    std::function<void()> viewport;
    std::function<void()> status;
};

/// Draws them in that order, below the menu bar, with dividers that change `sizes`.
void drawPanels(Preferences& sizes, const PanelContents& contents);

}  // namespace arclight::editor
