#pragma once

#include "app/editor/viewport/gizmo.hpp"

namespace arclight::editor {

/// What the left button does on the picture: select, drag a handle or the gizmo, orbit a 3D effect, or
/// strike.
class ViewportTools {
public:
    ViewportTools(Document& document, Preview& preview, Selection& selection, SceneEditor& edits)
        : document_(document), preview_(preview), selection_(selection), edits_(edits) {}

    /// Call straight after the widget that covers the viewport. Without `handles`, there are none to drag.
    void update(const Placement& placement, bool handles);

    /// Call after the picture has been drawn.
    void draw(const Placement& placement) const;

private:
    void press(const Placement& placement);
    void drag(const Placement& placement);

    Document& document_;
    Preview& preview_;
    Selection& selection_;
    SceneEditor& edits_;
    Gizmo gizmo_{document_, preview_, selection_};
    Snapper snapper_;
    std::optional<PointHandle> hovered_;
    std::optional<Gizmo::Part> hoveredPart_;
    std::optional<PointHandle> held_;
    glm::vec2 grip_{0};  ///< From the pointer to the held point.
    std::optional<std::string> picked_;
    bool selecting_ = false;  ///< The press was on no handle, so a release with no drag selects.
};

}  // namespace arclight::editor
