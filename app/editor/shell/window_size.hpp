#pragma once

#include <glm/common.hpp>
#include <glm/vec2.hpp>

namespace arclight::editor {

/// Most of the screen, or all of a small one, in the units that a window is sized in. `workArea` is in
/// pixels. With `logical`, as on Wayland, the system multiplies a window's size by the display's `scale`
/// itself.
inline glm::ivec2 firstWindowSize(glm::ivec2 workArea, float scale, bool logical) {
    const glm::ivec2 least(glm::vec2(1280, 720) * scale);
    const glm::ivec2 pixels = glm::min(workArea, glm::max(workArea * 5 / 6, least));
    return logical ? glm::ivec2(glm::vec2(pixels) / scale) : pixels;
}

}  // namespace arclight::editor
