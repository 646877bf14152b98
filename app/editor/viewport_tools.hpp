#pragma once

#include "app/editor/workspace.hpp"

namespace arclight::editor {

/// Where the canvas lies on the screen.
struct Placement {
    glm::vec2 corner{0};
    float scale = 1;

    [[nodiscard]] glm::vec2 onScreen(glm::vec2 point) const { return corner + point * scale; }
    [[nodiscard]] glm::vec2 onCanvas(glm::vec2 point) const { return (point - corner) / scale; }
};

/// What the left button does on the picture: drag a handle, orbit a 3D effect, or strike.
/// There is a handle for each of the selected layer's points that is not bound, and for each input that is a
/// point.
class ViewportTools {
public:
    /// Call straight after the widget that covers the viewport.
    void update(Workspace& workspace, const Placement& placement);

    /// Call after the picture has been drawn.
    void draw(Workspace& workspace, const Placement& placement) const;

private:
    std::string held_;  ///< The path of the point being dragged.
    std::string hovered_;
    glm::vec2 grip_{0};  ///< From the pointer to that point.
    bool dragged_ = false;
};

}  // namespace arclight::editor
