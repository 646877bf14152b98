#pragma once

#include "app/editor/viewport/gizmo.hpp"
#include "app/editor/viewport/pivot_handle.hpp"

namespace arclight::editor {

/// Handles the left mouse button on the picture. It selects a layer, drags a handle or the gizmo, orbits a 3D
/// effect's camera, or makes a strike.
class ViewportTools {
public:
    ViewportTools(Document& document, Preview& preview, Selection& selection, SceneEditor& edits)
        : document_(document), preview_(preview), selection_(selection), edits_(edits) {}

    /// Call straight after the widget that covers the viewport. If `handles` is false, the pointer ignores
    /// the handles and the gizmo's grips.
    void update(const Placement& placement, bool handles);

    /// Call after the picture has been drawn.
    void draw(const Placement& placement) const;

private:
    /// The pivot is dragged only while the scene itself is being edited. Otherwise it would be in the way.
    [[nodiscard]] bool editsPivot() const;
    void press(const Placement& placement);
    void drag(const Placement& placement);

    Document& document_;
    Preview& preview_;
    Selection& selection_;
    SceneEditor& edits_;
    Gizmo gizmo_{document_, preview_, selection_};
    Snapper snapper_;
    PivotHandle pivot_;
    std::optional<PointHandle> hovered_;
    std::optional<Gizmo::Part> hoveredPart_;
    std::optional<PointHandle> held_;
    glm::vec2 grip_{0};  ///< The offset from the pointer to the held point.
    std::optional<std::string> picked_;
    bool selecting_ = false;  ///< The press missed every handle, so a release without a drag selects.
};

}  // namespace arclight::editor
