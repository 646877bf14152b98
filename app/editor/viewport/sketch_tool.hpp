#pragma once

#include "app/editor/viewport/handles.hpp"
#include "effects/kit/shapes.hpp"

namespace arclight::editor {

/// Lets the user draw on the canvas: one obstacle for each drag, or a path's line freehand.
class SketchTool {
public:
    SketchTool(Scene& scene, Preview& preview, Selection& selection)
        : scene_(scene), preview_(preview), selection_(selection) {}

    /// Draws the tool's controls in the viewport's bar, if the selected layer can be drawn on.
    void drawOptions();
    [[nodiscard]] bool active() const { return active_; }

    /// Call, while active, straight after the widget that covers the viewport.
    void update(const Placement& placement);
    /// Outlines the layer's shapes, and what is being drawn.
    void draw(const Placement& placement) const;

private:
    Scene& scene_;
    Preview& preview_;
    Selection& selection_;
    bool active_ = false;
    ShapeKind kind_ = ShapeKind::Box;
    std::vector<glm::vec2> stroke_;  ///< The points of the drag so far. The last is under the pointer.
};

}  // namespace arclight::editor
