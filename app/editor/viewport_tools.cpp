#include "app/editor/viewport_tools.hpp"

#include "app/document/picking.hpp"
#include "app/document/tree_edits.hpp"
#include "app/editor/widgets.hpp"

namespace arclight::editor {
namespace {

/// The scene's, and those of the selected layer if it is the only one.
std::vector<PointHandle> shownHandles(Workspace& workspace) {
    std::vector<PointHandle> handles = handlesOf(workspace, "");
    if (workspace.selection.size() == 1 && !workspace.editable().empty())
        std::ranges::copy(handlesOf(workspace, workspace.selection.back()), std::back_inserter(handles));
    return handles;
}

void orbit(Workspace& workspace) {
    constexpr double kDegreesPerLine = 5;
    const Layer* layer = workspace.layer();
    const auto row = layer != nullptr ? layer->effect->rowWith(Role::Camera) : std::nullopt;
    if (!row || isLocked(workspace.scene(), layer->id)) return;
    const Record params = paramsAt(*layer, workspace.keyTick(layer->id));
    const glm::dvec2 turn = glm::dvec2(toVector(ImGui::GetIO().MouseDelta) / em(1)) * kDegreesPerLine;
    for (const auto& [angle, by] : {std::pair(*row + kYawRow, turn.x), {*row + kPitchRow, turn.y}})
        workspace.set({layer->id, layer->effect->schema[angle].key},
                      std::round((std::get<double>(params.values[angle]) + by) * 10) / 10);
}

void strikeAt(Preview& preview, glm::vec2 position) {
    preview.player.click(glm::clamp(position, -static_cast<float>(limits::kCoordinate),
                                    static_cast<float>(limits::kCoordinate)));
    // Input applies from the next tick, which a paused player would never show.
    if (!preview.playing) preview.player.seek(preview.player.tick() + 1);
}

std::optional<std::string> layerUnderPointer(Workspace& workspace, const Placement& placement) try {
    Player& player = workspace.preview.player;
    return pickLayer(player.graph().scene, player.geometry(), placement.onCanvas(pointerPosition()),
                     em(0.6f) / placement.scale);
} catch (const InputError&) {
    return std::nullopt;  // Nothing is drawn past a limit.
}

}  // namespace

void ViewportTools::press(Workspace& workspace, const Placement& placement) {
    const glm::vec2 pointer = placement.onCanvas(pointerPosition());
    held_ = hovered_;
    selecting_ = false;
    if (held_) {
        grip_ = held_->position - pointer;
        snapper_ = Snapper(workspace, {}, held_->position);
        return;
    }
    if (hoveredPart_) return gizmo_.grab(workspace, *hoveredPart_);
    if (ImGui::GetIO().KeyCtrl) return strikeAt(workspace.preview, pointer);

    picked_ = layerUnderPointer(workspace, placement);
    if (picked_ && ImGui::GetIO().KeyShift) return workspace.toggleSelected(*picked_);
    selecting_ = !ImGui::GetIO().KeyShift;
    if (!picked_) return;
    // A drag on part of what is selected moves all of that.
    const std::vector<std::size_t> within = withContents(workspace.scene(), workspace.selection);
    if (std::ranges::count(within, workspace.scene().indexOf(*picked_)) == 0) workspace.select({*picked_});
    // A backdrop is under every click, and is seldom meant to move.
    const Layer* layer = findLayer(workspace.scene(), *picked_);
    if (layer == nullptr || layer->effect->info.plain().fillsCanvas) return;
    gizmo_.place(workspace, placement);
    gizmo_.grab(workspace, Gizmo::Part::Move);
}

void ViewportTools::drag(Workspace& workspace, const Placement& placement) {
    selecting_ = false;
    if (held_) {
        const glm::vec2 place =
            snapper_.snap(workspace, placement.onCanvas(pointerPosition()) + grip_, placement);
        workspace.set(held_->value, held_->valueAt(place));
    } else if (gizmo_.held()) {
        gizmo_.drag(workspace);
    } else {
        orbit(workspace);
    }
}

void ViewportTools::update(Workspace& workspace, const Placement& placement, bool handles) {
    Preview& preview = workspace.preview;
    const glm::vec2 pointer = placement.onCanvas(pointerPosition());
    const bool hovering = ImGui::IsItemHovered();
    if (!ImGui::IsMouseDown(ImGuiMouseButton_Left)) {
        if (std::exchange(selecting_, false)) workspace.select(picked_ ? LayerIds{*picked_} : LayerIds());
        held_.reset();
        gizmo_.release();
    }
    gizmo_.place(workspace, placement);

    // A game sets only the inputs, so those are all that play mode has.
    const std::vector<PointHandle> shown =
        preview.interactive ? handlesOf(workspace, "") : shownHandles(workspace);
    const auto distance = [&](const PointHandle& handle) {
        return glm::distance(handle.position, pointer) * placement.scale;
    };
    const auto nearest = std::ranges::min_element(shown, {}, distance);
    const bool pointing = handles && hovering && !held_ && !gizmo_.held();
    hovered_ = pointing && nearest != shown.end() && distance(*nearest) < em(0.6f) ? std::optional(*nearest)
                                                                                   : std::nullopt;
    hoveredPart_ = pointing && !hovered_ && !preview.interactive ? gizmo_.partUnderPointer() : std::nullopt;

    preview.player.movePointer(preview.interactive && hovering ? std::optional(pointer) : std::nullopt);
    if (preview.interactive && !hovered_ && !held_) {
        if (ImGui::IsItemClicked()) strikeAt(preview, pointer);
        return;
    }
    if (ImGui::IsItemClicked()) press(workspace, placement);
    if (ImGui::IsItemActive() && ImGui::IsMouseDragging(ImGuiMouseButton_Left, em(0.2f)))
        drag(workspace, placement);
}

void ViewportTools::draw(Workspace& workspace, const Placement& placement) const {
    const bool playing = workspace.preview.interactive;
    if (held_) snapper_.drawGuides(placement);
    if (!playing && !held_) gizmo_.draw(workspace, hoveredPart_);
    const std::optional<PointHandle>& lit = held_ ? held_ : hovered_;
    drawHandles(workspace, playing ? handlesOf(workspace, "") : shownHandles(workspace),
                lit ? &lit->value : nullptr, placement);
}

}  // namespace arclight::editor
