#include "app/editor/viewport/gizmo.hpp"

#include <fmt/format.h>

#include "app/document/edits/tree_edits.hpp"
#include "app/editor/widgets/widgets.hpp"

namespace arclight::editor {
namespace {

using Part = Gizmo::Part;

constexpr std::array kGrips{Part::Move, Part::MoveX, Part::MoveY, Part::Scale, Part::ScaleX, Part::ScaleY};
constexpr std::array kPartNames{"Move",  "Move sideways", "Move up or down", "Turn",
                                "Scale", "Widen",         "Heighten"};

float ringRadius() {
    return em(2.6f);
}

float degreesOf(glm::vec2 way) {
    return std::atan2(way.y, way.x) / toRadians(1);
}

}  // namespace

void Gizmo::place(const Placement& placement) {
    placement_ = placement;
    if (held_) return;
    layers_ = outermost(document_.scene, selection_.editable());
    Bounds anchors;
    for (const std::string& id : layers_) {
        const Transform toCanvas = preview_.spaceOf(id).toCanvas;
        anchors.add(
            toCanvas.of(anchorOf(document_.scene, *findLayer(document_.scene, id), preview_.keyTick(id))));
        axis_ = layers_.size() == 1 && !toCanvas.flattens() ? glm::normalize(toCanvas.x) : glm::vec2(1, 0);
    }
    centre_ = (anchors.low + anchors.high) / 2.0f;
    gesture_ = {centre_};
}

bool Gizmo::has(Part part) const {
    // Several layers have no axes in common.
    return part < Part::ScaleX ? !layers_.empty() : layers_.size() == 1;
}

glm::vec2 Gizmo::gripOf(Part part) const {
    switch (part) {
        case Part::MoveX: return {ringRadius() + em(1), 0};
        case Part::MoveY: return {0, -ringRadius() - em(1)};
        case Part::Scale: return glm::normalize(axis_ + perpendicular(axis_)) * ringRadius();
        case Part::ScaleX: return -axis_ * ringRadius();
        case Part::ScaleY: return perpendicular(axis_) * ringRadius();
        case Part::Turn: return glm::normalize(axis_ - perpendicular(axis_)) * ringRadius();
        case Part::Move: break;
    }
    return {0, 0};
}

std::optional<Part> Gizmo::partUnderPointer() const {
    const glm::vec2 pointer = pointerPosition() - placement_.onScreen(centre_);
    for (const Part part : kGrips) {
        if (has(part) && glm::distance(pointer, gripOf(part)) < em(part == Part::Move ? 1.1f : 0.6f))
            return part;
    }
    return has(Part::Turn) && std::abs(glm::length(pointer) - ringRadius()) < em(0.35f)
               ? std::optional(Part::Turn)
               : std::nullopt;
}

void Gizmo::grab(Part part) {
    document_.commit();
    held_ = part;
    pressedAt_ = placement_.onCanvas(pointerPosition());
    turned_ = 0;
    taken_.clear();
    for (const std::string& id : layers_) taken_.push_back({id, preview_.spaceOf(id), preview_.keyTick(id)});
    LayerIds moving;
    for (const std::size_t index : withContents(document_.scene, layers_))
        moving.push_back(document_.scene.layers[index].id);
    snapper_ = Snapper(document_.scene, preview_, moving, centre_);
}

void Gizmo::drag() {
    const Part part = held_.value_or(Part::Move);
    const glm::vec2 pointer = placement_.onCanvas(pointerPosition());
    const glm::vec2 from = pressedAt_ - centre_;
    const float reach = preview_.snaps() ? 1 : 0;
    if (part == Part::Turn) {
        turned_ += std::remainder(degreesOf(pointer - centre_) - degreesOf(from) - turned_, 360.0f);
        const float start = degreesOf(axis_);
        gesture_.degrees = snapToSteps(std::round(start + turned_), 15, 4 * reach) - start;
    } else if (part >= Part::Scale) {
        const float ratio = glm::dot(pointer - centre_, from) / std::max(glm::dot(from, from), 1e-6f);
        const float factor =
            snapToSteps(std::max(std::round(ratio * 100) / 100, 0.01f), 0.25f, 0.04f * reach);
        gesture_.scale =
            glm::max(glm::vec2(part == Part::ScaleY ? 1 : factor, part == Part::ScaleX ? 1 : factor), 0.01f);
    } else {
        const glm::bvec2 axes(part != Part::MoveY, part != Part::MoveX);
        const glm::vec2 moved = centre_ + glm::round(pointer - pressedAt_) * glm::vec2(axes);
        gesture_.shift = snapper_.snap(preview_, moved, placement_, axes) - centre_;
    }

    document_.rollBack();
    for (const Taken& taken : taken_) {
        Layer* layer = findLayer(document_.scene, taken.id);
        if (layer == nullptr) continue;
        const std::vector<Track> before = layer->tracks;
        applyGesture(*layer, taken.space, taken.tick, gesture_);
        // It has set a key, which can only be seen at that time.
        if (layer->tracks != before) preview_.goTo(taken.space.keys.realTickOf(taken.tick));
    }
    const std::vector<Track> before = document_.scene.tracks;
    carryInputs(document_.scene, layers_, gesture_.matrix(axis_), preview_.tick());
    if (document_.scene.tracks != before) preview_.playing = false;
}

std::string Gizmo::describe(Part part) const {
    if (!held_) return kPartNames.at(static_cast<std::size_t>(part));
    if (part == Part::Turn) return fmt::format("{:+.0f}°", gesture_.degrees);
    if (part >= Part::Scale)
        return fmt::format("{:.0f}%", 100 * (part == Part::ScaleY ? gesture_.scale.y : gesture_.scale.x));
    return fmt::format("{:+.0f}, {:+.0f}", gesture_.shift.x, gesture_.shift.y);
}

void Gizmo::draw(std::optional<Part> hovered) const {
    if (layers_.empty()) return;
    ImDrawList& canvas = *ImGui::GetWindowDrawList();
    const std::optional<Part> lit = held_ ? held_ : hovered;
    const glm::vec2 centre = placement_.onScreen(centre_ + gesture_.shift);
    const auto colorOf = [&](Part part, ImU32 color) { return lit == part ? IM_COL32_WHITE : color; };
    if (const Track* track = findTrack(document_.scene, {layers_.back(), kOffsetTrack});
        track != nullptr && layers_.size() == 1) {
        const Transform outer = preview_.spaceOf(layers_.back()).parentToCanvas;
        const glm::vec2 now = std::get<glm::vec2>(track->valueAt(preview_.keyTick(layers_.back())));
        drawMotionPath(
            *track,
            [&](const Value& offset) {
                return centre_ + gesture_.shift + outer.ofOffset(std::get<glm::vec2>(offset) - now);
            },
            placement_);
    }
    if (held_) snapper_.drawGuides(placement_);

    canvas.AddCircle(toImGui(centre), ringRadius(), IM_COL32(0, 0, 0, 90), 48, em(0.22f));
    canvas.AddCircle(toImGui(centre), ringRadius(), colorOf(Part::Turn, IM_COL32(170, 162, 255, 170)), 48,
                     em(0.09f));
    nameArea("gizmo Turn", centre + gripOf(Part::Turn) - 2.0f, centre + gripOf(Part::Turn) + 2.0f);
    for (const Part part : kGrips) {
        if (!has(part)) continue;
        const glm::vec2 grip = centre + gripOf(part);
        const ImU32 color = colorOf(part, part == Part::MoveX || part == Part::ScaleX   ? kAxisColors[0]
                                          : part == Part::MoveY || part == Part::ScaleY ? kAxisColors[1]
                                                                                        : kAccent);
        if (part == Part::Move) {
            canvas.AddRect(toImGui(grip - em(0.75f)), toImGui(grip + em(0.75f)), color, em(0.15f), 0,
                           em(0.09f));
        } else if (part >= Part::Scale) {
            canvas.AddRectFilled(toImGui(grip - em(0.25f)), toImGui(grip + em(0.25f)), color);
        } else {
            const glm::vec2 way = glm::normalize(gripOf(part)) * em(0.4f);
            canvas.AddLine(toImGui(centre + way * 2.0f), toImGui(grip), color, em(0.09f));
            canvas.AddTriangleFilled(toImGui(grip + way), toImGui(grip - way + perpendicular(way) * 0.8f),
                                     toImGui(grip - way - perpendicular(way) * 0.8f), color);
        }
        nameArea(fmt::format("gizmo {}", kPartNames.at(static_cast<std::size_t>(part))), grip - em(0.3f),
                 grip + em(0.3f));
    }
    if (lit) drawTag(describe(*lit), pointerPosition() + em(1), kTextColor);
}

}  // namespace arclight::editor
