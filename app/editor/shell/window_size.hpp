#pragma once

#include <glm/common.hpp>
#include <glm/vec2.hpp>

namespace arclight::editor {

/// The window's initial size: most of the screen, or all of a small one. `workArea` is in pixels. Set
/// `logical` where the system multiplies a window's size by the display's `scale`, as Wayland does. The
/// result is then divided by `scale`.
inline glm::ivec2 firstWindowSize(glm::ivec2 workArea, float scale, bool logical) {
    const glm::ivec2 least(glm::vec2(1280, 720) * scale);
    const glm::ivec2 pixels = glm::min(workArea, glm::max(workArea * 5 / 6, least));
    return logical ? glm::ivec2(glm::vec2(pixels) / scale) : pixels;
}

}  // namespace arclight::editor
