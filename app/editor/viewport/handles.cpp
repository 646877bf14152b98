#include "app/editor/viewport/handles.hpp"

#include "app/editor/widgets/key_runs.hpp"
#include "app/editor/widgets/widgets.hpp"
#include "effects/scene/row_rules.hpp"

namespace arclight::editor {
namespace {

/// `block` starts the values' paths. A generator lies in its layer's coordinates, and a filter over the whole
/// canvas.
void addShaderHandles(Scene& scene, Preview& preview, const ShaderValues& values, const ValueRef& block,
                      const Transform& toCanvas, std::vector<PointHandle>& handles) {
    const glm::vec2 canvas = scene.settings.canvas;
    const Transform fromUnits = (block.path == kValuesPath ? toCanvas : Transform{}) *
                                Transform{{canvas.x, 0}, {0, -canvas.y}, {0, canvas.y}};
    Record shown = keyedAt(values.schema(), values.record, *animationOf(scene, block.layer),
                           preview.keyTick(block.layer), block.path);
    const auto add = [&](const std::string& path, const ParamInfo& row, const Value& value) {
        const Transform& placing = row.normalized ? fromUnits : toCanvas;
        if (row.onCanvas || row.normalized)
            handles.push_back({{block.layer, path},
                               placing.of(std::get<glm::vec2>(value)),
                               placing,
                               row.normalized ? 1000.0f : 1});
    };
    forEachLeaf(values.schema(), shown, add, block.path);
}

void addEffectHandles(Scene& scene, Preview& preview, const Layer& layer, const Transform& toCanvas,
                      std::vector<PointHandle>& handles) {
    const Record params = paramsAt(layer, preview.keyTick(layer.id));
    std::optional<Camera> camera;
    if (const auto row = layer.effect->rowWith(Role::Camera))
        camera.emplace(orbitIn(params, *row), scene.settings.canvas);
    forEachApplying(layer, params, [&](const std::string& path, const ParamInfo& row, const Value& value) {
        if (row.onCanvas)
            handles.push_back({{layer.id, path}, toCanvas.of(std::get<glm::vec2>(value)), toCanvas});
        if (!camera || row.kind != Kind::Point3) return;
        if (const auto flat = camera->project(std::get<glm::vec3>(value)))
            handles.push_back(
                {{layer.id, path}, toCanvas.of(*flat), toCanvas, 1, camera, std::get<glm::vec3>(value)});
    });
}

std::vector<PointHandle> pointsWithBound(Scene& scene, Preview& preview, const std::string& id) {
    const Layer* layer = findLayer(scene, id);
    const Transform toCanvas = preview.spaceOf(id).toCanvas;
    std::vector<PointHandle> handles;
    if (toCanvas.flattens() || (layer == nullptr && !id.empty())) return handles;
    if (layer != nullptr) {
        addEffectHandles(scene, preview, *layer, toCanvas, handles);
        addShaderHandles(scene, preview, layer->values, {id, kValuesPath}, toCanvas, handles);
    }
    for (const Input& input : layer == nullptr ? std::span(scene.inputs) : std::span<const Input>()) {
        const std::string path = childPath("inputs", input.name);
        const Track* track = findByPath(scene.tracks, path);
        const Value value = track != nullptr ? track->valueAt(preview.tick()) : input.value;
        if (const auto* point = std::get_if<glm::vec2>(&value)) handles.push_back({{"", path}, *point});
    }
    for (std::size_t i = 0; const Filter& filter : layer != nullptr ? layer->filters : scene.filters)
        addShaderHandles(scene, preview, filter.values, {id, filterValuesPath(i++)}, toCanvas, handles);
    return handles;
}

}  // namespace

Value PointHandle::valueAt(glm::vec2 place) const {
    const glm::vec2 local = fromCanvas(toCanvas, place);
    if (camera) return glm::round(camera->unproject(local, inSpace));
    return glm::round(local * precision) / precision;
}

std::vector<PointHandle> handlesOf(Scene& scene, Preview& preview, const std::string& layer) {
    std::vector<PointHandle> handles = pointsWithBound(scene, preview, layer);
    const auto bound = [&](const PointHandle& handle) {
        return findByPath(animationOf(scene, layer)->bindings, handle.value.path) != nullptr;
    };
    // Once points in space are bound to the canvas, moving their camera moves nothing.
    const bool aimed = std::ranges::any_of(
        handles, [&](const PointHandle& handle) { return handle.camera && bound(handle); });
    std::erase_if(handles, [&](const PointHandle& handle) {
        return bound(handle) || (aimed && !handle.camera && !isWithin(handle.value.path, "filters"));
    });
    return handles;
}

std::optional<glm::vec2> placeOnCanvas(Scene& scene, Preview& preview, const ValueRef& value) {
    const std::optional<Property> property = findValue(scene, value);
    if (!property || property->info.normalized) return std::nullopt;
    if (property->address.block == Block::Transform && property->info.onCanvas)
        return preview.spaceOf(value.layer).parentToCanvas.of(std::get<glm::vec2>(property->value));
    const std::vector<PointHandle> handles = pointsWithBound(scene, preview, value.layer);
    const auto found = std::ranges::find(handles, value, &PointHandle::value);
    return found != handles.end() ? std::optional(glm::round(found->position)) : std::nullopt;
}

void drawMotionPath(const Track& track, const std::function<glm::vec2(const Value&)>& onCanvas,
                    const Placement& placement) {
    ImDrawList& canvas = *ImGui::GetWindowDrawList();
    const auto onScreen = [&](const Value& value) { return placement.onScreen(onCanvas(value)); };
    const Tick first = tickAt(track.keys.front().at);
    const Tick last = tickAt(track.keys.back().at);
    constexpr std::size_t kMostMarks = 1000;
    const auto runs = keyRuns(track.keys, {track.keys.front().at, track.keys.back().at}, kMostMarks);
    for (const std::span run : runs) canvas.PathLineTo(toImGui(onScreen(run.front().value)));
    canvas.PathStroke(IM_COL32(255, 200, 90, 110));
    // As in After Effects, the dots crowd where it is slow.
    for (Tick tick = first; tick < last; tick += std::max<Tick>((last - first) / 200, 3))
        canvas.AddCircleFilled(toImGui(onScreen(track.valueAt(tick))), em(0.09f), kKeyColor, 6);
    Bounds all;
    for (const std::span run : runs) {
        canvas.AddNgonFilled(toImGui(onScreen(run.front().value)), em(0.28f), kKeyColor, 4);
        all.add(onScreen(run.front().value));
    }
    nameArea("path " + track.path, all.low, all.high);
}

void drawHandles(Scene& scene, std::span<const PointHandle> handles, const ValueRef* lit,
                 const Placement& placement) {
    constexpr std::size_t kMostLabels = 4;
    ImDrawList& canvas = *ImGui::GetWindowDrawList();
    for (const PointHandle& handle : handles) {
        if (const Track* track = findTrack(scene, handle.value)) {
            const auto onCanvas = [&](const Value& value) {
                return handle.toCanvas.of(
                    handle.camera ? handle.camera->project(std::get<glm::vec3>(value)).value_or(glm::vec2(0))
                                  : std::get<glm::vec2>(value));
            };
            drawMotionPath(*track, onCanvas, placement);
        }
        const glm::vec2 centre = placement.onScreen(handle.position);
        const float radius = em(0.42f);
        if (!ImGui::IsRectVisible(toImGui(centre - radius), toImGui(centre + radius))) continue;
        // Of several in one place, the first is the one that a drag takes.
        if (&*std::ranges::find(handles, handle.position, &PointHandle::position) != &handle) continue;
        const bool input = isWithin(handle.value.path, "inputs");
        const bool held = lit != nullptr && *lit == handle.value;
        const ImU32 color = input ? kLinkColor : kKeyColor;
        canvas.AddCircle(toImGui(centre), radius, kShadowColor, 16, em(0.28f));
        canvas.AddCircle(toImGui(centre), radius, held ? IM_COL32_WHITE : color, 16, em(0.13f));
        nameArea("handle " + handle.value.path, centre - radius, centre + radius);
        if (held || input || handles.size() <= kMostLabels)
            drawTag(labelOf(scene, handle.value), centre + glm::vec2(em(0.6f), -em(1.5f)), color);
    }
}

Snapper::Snapper(Scene& scene, Preview& preview, const LayerIds& moving, glm::vec2 from) {
    const glm::vec2 canvas = scene.settings.canvas;
    const auto add = [&](glm::vec2 point) {
        targets_[0].push_back(point.x);
        targets_[1].push_back(point.y);
    };
    for (const float part : {0.0f, 0.5f, 1.0f}) add(canvas * part);
    LayerIds others{""};
    for (const Layer& layer : scene.layers) {
        if (layer.settings.enabled && layer.on.layer.empty() && std::ranges::count(moving, layer.id) == 0)
            others.push_back(layer.id);
    }
    for (const std::string& id : others) {
        for (const PointHandle& handle : handlesOf(scene, preview, id)) {
            if (handle.position != from) add(handle.position);
        }
    }
}

glm::vec2 Snapper::snap(Preview& preview, glm::vec2 point, const Placement& placement, glm::bvec2 axes) {
    for (std::size_t i = 0; i < 2; ++i) {
        const auto axis = static_cast<int>(i);
        guides_[i] = preview.snaps() && axes[axis]
                         ? snapTo(point[axis], targets_[i], em(0.3f) / placement.scale)
                         : std::nullopt;
        point[axis] = guides_[i].value_or(point[axis]);
    }
    return point;
}

void Snapper::drawGuides(const Placement& placement) const {
    ImDrawList& canvas = *ImGui::GetWindowDrawList();
    const ImVec2 screen = ImGui::GetIO().DisplaySize;
    const glm::vec2 at = placement.onScreen({guides_[0].value_or(0), guides_[1].value_or(0)});
    constexpr ImU32 kGuideColor = IM_COL32(255, 90, 200, 160);
    if (guides_[0]) canvas.AddLine({at.x, 0}, {at.x, screen.y}, kGuideColor);
    if (guides_[1]) canvas.AddLine({0, at.y}, {screen.x, at.y}, kGuideColor);
}

}  // namespace arclight::editor
