#pragma once

#include "app/editor/viewport/handles.hpp"

namespace arclight::editor {

/// Moves, turns and scales the selected layers together.
class Gizmo {
public:
    Gizmo(Document& document, Preview& preview, Selection& selection)
        : document_(document), preview_(preview), selection_(selection) {}

    enum class Part { Move, MoveX, MoveY, Turn, Scale, ScaleX, ScaleY };

    /// Puts the gizmo on the selected layers. Call in each frame, before the other functions.
    void place(const Placement& placement);
    [[nodiscard]] std::optional<Part> partUnderPointer() const;

    void grab(Part part);
    void drag();
    void release() { held_.reset(); }
    [[nodiscard]] bool held() const { return held_.has_value(); }

    void draw(std::optional<Part> hovered) const;

private:
    /// A layer that is being dragged, with its space and key tick when the drag began.
    struct Taken {
        std::string id;
        LayerSpace space;
        Tick tick = 0;
    };

    /// The offset of a part's grip from the gizmo's centre, on the screen.
    [[nodiscard]] glm::vec2 gripOf(Part part) const;
    [[nodiscard]] bool has(Part part) const;
    [[nodiscard]] std::string describe(Part part) const;

    Document& document_;
    Preview& preview_;
    Selection& selection_;
    Placement placement_;
    LayerIds layers_;
    glm::vec2 centre_{0};  ///< On the canvas.
    glm::vec2 axis_{1, 0};

    std::optional<Part> held_;
    std::vector<Taken> taken_;
    glm::vec2 pressedAt_{0};
    float turned_ = 0;  ///< The degrees turned, before snapping. It does not wrap at a half turn.
    Gesture gesture_;
    Snapper snapper_;
};

}  // namespace arclight::editor
