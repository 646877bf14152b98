#pragma once

#include <optional>

#include "gfx/base/transform.hpp"

namespace arclight::editor {

/// The crosshair on the point that an engine places an effect by. The viewport and the export's preview each
/// have one. While the pivot is unset it waits at the middle of the canvas, and only a drag sets it.
class PivotHandle {
public:
    /// Call straight after the widget that covers the picture. With `free`, nothing else there wants the
    /// pointer. Returns whether the handle has it.
    bool update(std::optional<glm::vec2>& pivot, glm::vec2 canvas, const Transform& toScreen,
                bool free = true);

    /// Draws it as a handle, with its name.
    void draw(const std::optional<glm::vec2>& pivot, glm::vec2 canvas, const Transform& toScreen) const;

private:
    bool hovered_ = false;
    std::optional<glm::vec2> grip_;  ///< From the pointer to the pivot, while it is held.
};

/// Marks a pivot that cannot be dragged there.
void drawPivotMark(glm::vec2 onScreen);

}  // namespace arclight::editor
