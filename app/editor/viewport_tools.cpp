#include "app/editor/viewport_tools.hpp"

#include <glm/common.hpp>
#include <glm/geometric.hpp>

#include "app/document/value_edits.hpp"
#include "app/editor/widgets.hpp"
#include "effects/kit/camera.hpp"

namespace arclight::editor {
namespace {

struct PointHandle {
    std::string path;
    glm::vec2 position;  ///< On the canvas.
    Transform toCanvas;
    std::optional<glm::vec3> inSpace;
    float precision = 1;  ///< It is set to whole multiples of 1 / this.
};

/// The selected layer and the inputs, as they stand at the playhead.
struct Pose {
    std::vector<PointHandle> handles;
    std::optional<Camera> camera;
    std::size_t cameraRow = 0;
    glm::dvec2 orbit{0};
};

void addInputHandles(const Scene& scene, Tick tick, std::vector<PointHandle>& handles) {
    for (const Input& input : scene.inputs) {
        const std::string path = childPath("inputs", input.name);
        if (!std::holds_alternative<glm::vec2>(input.value) || findByPath(scene.bindings, path) != nullptr)
            continue;
        const Track* track = findByPath(scene.tracks, path);
        handles.push_back({path, std::get<glm::vec2>(track != nullptr ? track->valueAt(tick) : input.value)});
    }
}

/// `block` starts the values' paths. A generator lies in its layer's coordinates, and a filter over the whole
/// canvas.
void addShaderHandles(Workspace& workspace, const ShaderValues& values, const std::string& block,
                      const Transform& toCanvas, std::vector<PointHandle>& handles) {
    const glm::vec2 canvas = workspace.scene().settings.canvas;
    const Transform fromUnits = (block == kValuesPath ? toCanvas : Transform{}) *
                                Transform{{canvas.x, 0}, {0, -canvas.y}, {0, canvas.y}};
    const Animation& animation = workspace.ownerOf(block).animation;
    Record shown = keyedAt(values.schema(), values.record, animation, workspace.keyTick(block),
                           Workspace::trackPath(block));
    forEachLeaf(
        values.schema(), shown,
        [&](const std::string& path, const ParamInfo& param, const Value& value) {
            if ((!param.onCanvas && !param.normalized) ||
                findByPath(animation.bindings, Workspace::trackPath(path)) != nullptr)
                return;
            const Transform& placing = param.normalized ? fromUnits : toCanvas;
            handles.push_back({path, placing.of(std::get<glm::vec2>(value)), placing, std::nullopt,
                               param.normalized ? 1000.0f : 1});
        },
        block);
}

Pose poseOf(Workspace& workspace) {
    Pose pose;
    const Layer* layer = workspace.layer();
    if (layer == nullptr || workspace.preview.interactive) return pose;
    addInputHandles(workspace.scene(), workspace.preview.tick(), pose.handles);

    const Transform toCanvas = workspace.preview.seatOf(layer->id).toCanvas;
    if (toCanvas.flattens()) return pose;
    addShaderHandles(workspace, layer->values, kValuesPath, toCanvas, pose.handles);
    for (std::size_t i = 0; const Filter& filter : layer->filters)
        addShaderHandles(workspace, filter.values, filterValuesPath(i++), toCanvas, pose.handles);
    for (std::size_t i = 0; const Filter& filter : workspace.scene().filters)
        addShaderHandles(workspace, filter.values, Workspace::ofScene(filterValuesPath(i++)), {},
                         pose.handles);
    Record params = paramsAt(*layer, workspace.keyTick(""));
    if (const auto row = layer->effect->rowWith(Role::Camera)) {
        pose.camera.emplace(orbitIn(params, *row), workspace.scene().settings.canvas);
        pose.cameraRow = *row;
        pose.orbit = {std::get<double>(params.values[*row + kYawRow]),
                      std::get<double>(params.values[*row + kPitchRow])};
    }
    forEachLeaf(layer->effect->schema, params,
                [&](const std::string& path, const ParamInfo& param, const Value& value) {
                    if (findByPath(layer->bindings, path) != nullptr) return;
                    if (param.onCanvas)
                        pose.handles.push_back({path, toCanvas.of(std::get<glm::vec2>(value)), toCanvas});
                    if (!pose.camera || param.kind != Kind::Point3) return;
                    const glm::vec3 point = std::get<glm::vec3>(value);
                    if (const auto position = pose.camera->project(point))
                        pose.handles.push_back({path, toCanvas.of(*position), toCanvas, point});
                });
    return pose;
}

void orbit(Workspace& workspace, const Pose& pose) {
    constexpr double kDegreesPerLine = 5;
    const glm::dvec2 angles =
        pose.orbit + glm::dvec2(toVector(ImGui::GetIO().MouseDelta) / em(1)) * kDegreesPerLine;
    const Schema& schema = workspace.layer()->effect->schema;
    workspace.set(schema[pose.cameraRow + kYawRow].key, std::round(angles.x * 10) / 10);
    workspace.set(schema[pose.cameraRow + kPitchRow].key, std::round(angles.y * 10) / 10);
}

void strikeAt(Preview& preview, glm::vec2 position) {
    preview.player.click(glm::clamp(position, -static_cast<float>(limits::kCoordinate),
                                    static_cast<float>(limits::kCoordinate)));
    // Input applies from the next tick, which a paused player would never show.
    if (!preview.playing) preview.player.seek(preview.player.tick() + 1);
}

}  // namespace

void ViewportTools::update(Workspace& workspace, const Placement& placement) {
    Preview& preview = workspace.preview;
    const glm::vec2 pointer = placement.onCanvas(toVector(ImGui::GetMousePos()));
    const bool hovering = ImGui::IsItemHovered();
    preview.player.movePointer(preview.interactive && hovering ? std::optional(pointer) : std::nullopt);
    if (preview.interactive) {
        if (ImGui::IsItemClicked()) strikeAt(preview, pointer);
        return;
    }

    const Pose pose = poseOf(workspace);
    const auto distance = [&](const PointHandle& handle) {
        return glm::distance(handle.position, pointer) * placement.scale;
    };
    const auto nearest = std::ranges::min_element(pose.handles, {}, distance);
    hovered_ =
        hovering && nearest != pose.handles.end() && distance(*nearest) < em(0.8f) ? nearest->path : "";
    if (ImGui::IsItemClicked()) {
        held_ = hovered_;
        grip_ = held_.empty() ? glm::vec2(0) : nearest->position - pointer;
        dragged_ = false;
    }

    if (ImGui::IsItemActive() && ImGui::IsMouseDragging(ImGuiMouseButton_Left, em(0.2f))) {
        dragged_ = true;
        const auto held = std::ranges::find(pose.handles, held_, &PointHandle::path);
        if (held == pose.handles.end()) {
            if (pose.camera && held_.empty()) orbit(workspace, pose);
        } else if (const auto point = held->inSpace; point && pose.camera) {
            workspace.set(held_, glm::round(pose.camera->unproject(
                                     fromCanvas(held->toCanvas, pointer + grip_), *point)));
        } else {
            workspace.set(held_, glm::round(fromCanvas(held->toCanvas, pointer + grip_) * held->precision) /
                                     held->precision);
        }
    }
    if (ImGui::IsItemDeactivated() && ImGui::IsMouseReleased(ImGuiMouseButton_Left)) {
        if (std::exchange(held_, {}).empty() && !dragged_) strikeAt(preview, pointer);
    }
}

void ViewportTools::draw(Workspace& workspace, const Placement& placement) const {
    constexpr std::size_t kMostLabels = 3;
    constexpr ImU32 kShadow = IM_COL32(0, 0, 0, 200);
    const std::vector<PointHandle> handles = poseOf(workspace).handles;
    ImDrawList& canvas = *ImGui::GetWindowDrawList();
    for (const PointHandle& handle : handles) {
        const glm::vec2 centre = placement.onScreen(handle.position);
        const float radius = em(0.42f);
        if (!ImGui::IsRectVisible(toImGui(centre - radius), toImGui(centre + radius))) continue;
        // Of several in one place, the first is the one that a drag takes.
        if (&*std::ranges::find(handles, handle.position, &PointHandle::position) != &handle) continue;
        const bool lit = handle.path == (held_.empty() ? hovered_ : held_);
        canvas.AddCircle(toImGui(centre), radius, kShadow, 16, em(0.28f));
        canvas.AddCircle(toImGui(centre), radius, lit ? IM_COL32_WHITE : kKeyColor, 16, em(0.13f));
        nameArea("handle " + handle.path, centre - radius, centre + radius);
        if (!lit && handles.size() > kMostLabels) continue;
        const glm::vec2 label = glm::round(centre + glm::vec2(em(0.75f), -em(0.55f)));
        const glm::vec2 margin(em(0.2f), em(0.05f));
        canvas.AddRectFilled(toImGui(label - margin),
                             toImGui(label + toVector(ImGui::CalcTextSize(handle.path.c_str())) + margin),
                             kShadow, em(0.2f));
        canvas.AddText(toImGui(label), kKeyColor, handle.path.c_str());
    }
}

}  // namespace arclight::editor
