#pragma once

#include "app/editor/viewport/handles.hpp"

namespace arclight::editor {

/// Moves, turns and scales the selected layers together.
class Gizmo {
public:
    Gizmo(Document& document, Preview& preview, Selection& selection)
        : document_(document), preview_(preview), selection_(selection) {}

    enum class Part { Move, MoveX, MoveY, Turn, Scale, ScaleX, ScaleY };

    /// Call in each frame, before the rest.
    void place(const Placement& placement);
    [[nodiscard]] std::optional<Part> partUnderPointer() const;

    void grab(Part part);
    void drag();
    void release() { held_.reset(); }
    [[nodiscard]] bool held() const { return held_.has_value(); }

    void draw(std::optional<Part> hovered) const;

private:
    struct Taken {
        std::string id;
        LayerSpace space;
        Tick tick = 0;
    };

    /// On the screen, from the centre.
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
    float turned_ = 0;  ///< Before snapping. It counts on past a half turn.
    Gesture gesture_;
    Snapper snapper_;
};

}  // namespace arclight::editor
