#pragma once

#include "app/editor/gizmo.hpp"

namespace arclight::editor {

/// What the left button does on the picture: select, drag a handle or the gizmo, orbit a 3D effect, or
/// strike.
class ViewportTools {
public:
    /// Call straight after the widget that covers the viewport. Without `handles`, there are none to drag.
    void update(Workspace& workspace, const Placement& placement, bool handles);

    /// Call after the picture has been drawn.
    void draw(Workspace& workspace, const Placement& placement) const;

private:
    void press(Workspace& workspace, const Placement& placement);
    void drag(Workspace& workspace, const Placement& placement);

    Gizmo gizmo_;
    Snapper snapper_;
    std::optional<PointHandle> hovered_;
    std::optional<Gizmo::Part> hoveredPart_;
    std::optional<PointHandle> held_;
    glm::vec2 grip_{0};  ///< From the pointer to the held point.
    std::optional<std::string> picked_;
    bool selecting_ = false;  ///< The press was on no handle, so a release with no drag selects.
};

}  // namespace arclight::editor
