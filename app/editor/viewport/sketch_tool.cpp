#include "app/editor/viewport/sketch_tool.hpp"

#include "app/document/edits/link_edits.hpp"
#include "app/document/edits/sketch_edits.hpp"
#include "app/document/edits/tree_edits.hpp"
#include "app/editor/widgets/widgets.hpp"
#include "gfx/base/plane_math.hpp"

namespace arclight::editor {
namespace {

Sketch selectedSketch(Scene& scene, Preview& preview, Selection& selection) {
    const Layer* layer = selection.layer();
    return layer == nullptr || preview.interactive || isLocked(scene, layer->id) ? Sketch::None
                                                                                 : sketchOf(*layer->effect);
}

Transform selectedToCanvas(Preview& preview, Selection& selection) {
    return preview.spaceOf(selection.layer()->id).toCanvas;
}

void outline(const SolidShape& shape, const Transform& toCanvas, const Placement& placement) {
    const Sprite sprite = shape.sprite();
    const bool round = shape.kind == ShapeKind::Ellipse;
    const int corners = round ? 48 : 4;
    ImDrawList& canvas = *ImGui::GetWindowDrawList();
    for (int i = 0; i < corners; ++i) {
        const glm::vec2 way =
            arclight::heading(kPi * static_cast<float>(2 * i + 1) / static_cast<float>(corners));
        const glm::vec2 local = (round ? way : glm::sign(way)) * sprite.size / 2.0f;
        const glm::vec2 point = sprite.position + sprite.axis * local.x + sprite.down() * local.y;
        canvas.PathLineTo(toImGui(placement.onScreen(toCanvas.of(point))));
    }
    canvas.PathStroke(kAccent, ImDrawFlags_Closed, em(0.1f));
}

}  // namespace

void SketchTool::drawOptions() {
    const Sketch sketch = selectedSketch(scene_, preview_, selection_);
    active_ &= sketch != Sketch::None;
    if (!active_) stroke_.clear();
    if (sketch == Sketch::None) return;

    ImGui::SameLine(0, em(0.1f));
    if (toolButton(icon::kDraw, "Draw", active_,
                   sketch == Sketch::Line ? "Draw the path freehand" : "Drag out obstacles"))
        active_ = !active_;
    if (!active_ || sketch != Sketch::Shapes) return;
    ImGui::SameLine(0, em(0.1f));
    ImGui::SetNextItemWidth(em(5));
    choose("Shape to draw", kind_, {"Box", "Ellipse", "Wall"});
}

void SketchTool::update(const Placement& placement) {
    const auto farthest = static_cast<float>(limits::kCoordinate);
    const glm::vec2 pointer =
        glm::round(glm::clamp(placement.onCanvas(toVector(ImGui::GetMousePos())), -farthest, farthest));
    if (ImGui::IsItemClicked()) stroke_ = {pointer, pointer};
    if (stroke_.empty()) return;

    // Far enough apart that each handle can be picked afterwards.
    const float spacing = em(2.5f) / placement.scale;
    stroke_.back() = pointer;
    if (glm::distance(stroke_.end()[-2], pointer) >= spacing) stroke_.push_back(pointer);
    if (ImGui::IsMouseDown(ImGuiMouseButton_Left)) return;

    std::vector<glm::vec2> drawn = std::exchange(stroke_, {});
    if (glm::distance(drawn.end()[-2], pointer) < spacing / 8) drawn.pop_back();
    if (drawn.size() < 2) return;
    const Transform toCanvas = selectedToCanvas(preview_, selection_);
    for (glm::vec2& point : drawn) point = fromCanvas(toCanvas, point);
    if (selectedSketch(scene_, preview_, selection_) == Sketch::Shapes) {
        addShape(*selection_.layer(), {kind_, drawn.front(), fromCanvas(toCanvas, pointer)});
    } else {
        replaceLine(*selection_.layer(), drawn);
        dropBrokenReferences(scene_);
        active_ = false;
    }
}

void SketchTool::draw(const Placement& placement) const {
    const Sketch sketch = selectedSketch(scene_, preview_, selection_);
    if (sketch == Sketch::Shapes) {
        const Layer& layer = *selection_.layer();
        const Transform toCanvas = selectedToCanvas(preview_, selection_);
        for (const SolidShape& shape : shapesIn(*layer.effect, paramsAt(layer, preview_.keyTick(layer.id))))
            outline(shape, toCanvas, placement);
        if (!stroke_.empty())
            outline({kind_, fromCanvas(toCanvas, stroke_.front()), fromCanvas(toCanvas, stroke_.back())},
                    toCanvas, placement);
    } else {
        for (const glm::vec2 point : stroke_)
            ImGui::GetWindowDrawList()->PathLineTo(toImGui(placement.onScreen(point)));
        ImGui::GetWindowDrawList()->PathStroke(kAccent, ImDrawFlags_None, em(0.15f));
    }
}

}  // namespace arclight::editor
