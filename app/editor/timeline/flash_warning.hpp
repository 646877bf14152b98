#pragma once

#include "app/editor/state/flash_monitor.hpp"
#include "app/editor/state/selection.hpp"

namespace arclight::editor {

/// Draws the warning that the scene flashes too fast, as a button. It opens a note that names the layers, and
/// offers the change that cures them.
void drawFlashWarning(FlashMonitor& flashes, Scene& scene, Preview& preview, Selection& selection);

}  // namespace arclight::editor
