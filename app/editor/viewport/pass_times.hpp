#pragma once

#include <glm/vec2.hpp>

#include "gfx/gl/pass_timer.hpp"
#include "gfx/gl/stats.hpp"

namespace arclight::editor {

/// Draws a chart of the GPU's time in each pass over the open window, from `corner` down.
void drawPassTimes(const gl::PassTimer::Milliseconds& times, const gl::Stats& stats, glm::vec2 corner);

}  // namespace arclight::editor
