#include "app/editor/viewport/viewport_tools.hpp"

#include "app/document/edits/tree_edits.hpp"
#include "app/document/picking.hpp"
#include "app/editor/widgets/widgets.hpp"

namespace arclight::editor {
namespace {

/// The scene's, and those of the selected layer if it is the only one.
std::vector<PointHandle> shownHandles(Scene& scene, Preview& preview, Selection& selection) {
    std::vector<PointHandle> handles = handlesOf(scene, preview, "");
    if (selection.layers.size() == 1 && !selection.editable().empty())
        std::ranges::copy(handlesOf(scene, preview, selection.layers.back()), std::back_inserter(handles));
    return handles;
}

void orbit(Scene& scene, Preview& preview, Selection& selection, SceneEditor& edits) {
    constexpr double kDegreesPerLine = 5;
    const Layer* layer = selection.layer();
    const auto row = layer != nullptr ? layer->effect->rowWith(Role::Camera) : std::nullopt;
    if (!row || isLocked(scene, layer->id)) return;
    const Record params = paramsAt(*layer, preview.keyTick(layer->id));
    const glm::dvec2 turn = glm::dvec2(toVector(ImGui::GetIO().MouseDelta) / em(1)) * kDegreesPerLine;
    for (const auto& [angle, by] : {std::pair(*row + kYawRow, turn.x), {*row + kPitchRow, turn.y}})
        edits.set({layer->id, layer->effect->schema[angle].key},
                  std::round((std::get<double>(params.values[angle]) + by) * 10) / 10);
}

void strikeAt(Preview& preview, glm::vec2 position) {
    preview.player.click(glm::clamp(position, -static_cast<float>(limits::kCoordinate),
                                    static_cast<float>(limits::kCoordinate)));
    // Input applies from the next tick, which a paused player would never show.
    if (!preview.playing) preview.player.seek(preview.player.tick() + 1);
}

std::optional<std::string> layerUnderPointer(Preview& preview, const Placement& placement) try {
    Player& player = preview.player;
    return pickLayer(player.graph().scene, player.geometry(), placement.onCanvas(pointerPosition()),
                     em(0.6f) / placement.scale);
} catch (const InputError&) {
    return std::nullopt;  // Nothing is drawn past a limit.
}

}  // namespace

bool ViewportTools::editsPivot() const {
    return !preview_.interactive && (selection_.tab == InspectorTab::Scene ||
                                     (selection_.layers.empty() && document_.scene.exporting.pivot));
}

void ViewportTools::press(const Placement& placement) {
    const glm::vec2 pointer = placement.onCanvas(pointerPosition());
    held_ = hovered_;
    selecting_ = false;
    if (held_) {
        grip_ = held_->position - pointer;
        snapper_ = Snapper(document_.scene, preview_, {}, held_->position);
        return;
    }
    if (hoveredPart_) return gizmo_.grab(*hoveredPart_);
    if (ImGui::GetIO().KeyCtrl) return strikeAt(preview_, pointer);

    picked_ = layerUnderPointer(preview_, placement);
    if (picked_ && ImGui::GetIO().KeyShift) return selection_.toggle(*picked_);
    selecting_ = !ImGui::GetIO().KeyShift;
    if (!picked_) return;
    // A drag on part of what is selected moves all of that.
    const std::vector<std::size_t> within = withContents(document_.scene, selection_.layers);
    if (std::ranges::count(within, document_.scene.indexOf(*picked_)) == 0) selection_.select({*picked_});
    // A backdrop is under every click, and is seldom meant to move.
    const Layer* layer = findLayer(document_.scene, *picked_);
    if (layer == nullptr || layer->effect->info.plain().fillsCanvas) return;
    gizmo_.place(placement);
    gizmo_.grab(Gizmo::Part::Move);
}

void ViewportTools::drag(const Placement& placement) {
    selecting_ = false;
    if (held_) {
        const glm::vec2 place =
            snapper_.snap(preview_, placement.onCanvas(pointerPosition()) + grip_, placement);
        edits_.set(held_->value, held_->valueAt(place));
    } else if (gizmo_.held()) {
        gizmo_.drag();
    } else {
        orbit(document_.scene, preview_, selection_, edits_);
    }
}

void ViewportTools::update(const Placement& placement, bool handles) {
    Preview& preview = preview_;
    const glm::vec2 pointer = placement.onCanvas(pointerPosition());
    const bool hovering = ImGui::IsItemHovered();
    if (!ImGui::IsMouseDown(ImGuiMouseButton_Left)) {
        if (std::exchange(selecting_, false)) selection_.select(picked_ ? LayerIds{*picked_} : LayerIds());
        held_.reset();
        gizmo_.release();
    }
    gizmo_.place(placement);

    // A game sets only the inputs, so those are all that play mode has.
    const std::vector<PointHandle> shown = preview.interactive
                                               ? handlesOf(document_.scene, preview_, "")
                                               : shownHandles(document_.scene, preview_, selection_);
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
    Scene& scene = document_.scene;
    if (handles && editsPivot() &&
        pivot_.update(scene.exporting.pivot, scene.settings.canvas, placement.toScreen(),
                      pointing && !hovered_)) {
        hoveredPart_.reset();
        return;
    }
    if (ImGui::IsItemClicked()) press(placement);
    if (ImGui::IsItemActive() && ImGui::IsMouseDragging(ImGuiMouseButton_Left, em(0.2f))) drag(placement);
}

void ViewportTools::draw(const Placement& placement) const {
    const bool playing = preview_.interactive;
    if (held_) snapper_.drawGuides(placement);
    if (!playing && !held_) gizmo_.draw(hoveredPart_);
    const std::optional<glm::vec2>& pivot = document_.scene.exporting.pivot;
    if (editsPivot()) {
        pivot_.draw(pivot, document_.scene.settings.canvas, placement.toScreen());
    } else if (pivot) {
        drawPivotMark(placement.onScreen(*pivot));
    }
    const std::optional<PointHandle>& lit = held_ ? held_ : hovered_;
    drawHandles(document_.scene,
                playing ? handlesOf(document_.scene, preview_, "")
                        : shownHandles(document_.scene, preview_, selection_),
                lit ? &lit->value : nullptr, placement);
}

}  // namespace arclight::editor
