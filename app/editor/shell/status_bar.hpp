#pragma once

#include "app/editor/state/scene_editor.hpp"
#include "gfx/gl/stats.hpp"

namespace arclight::editor {

/// Draws the most urgent message on the left, and the cost of a frame on the right. `problem` may be empty.
void drawStatusBar(Document& document, Preview& preview, Actions& actions, const std::string& problem,
                   const gl::Stats& stats);

}  // namespace arclight::editor
