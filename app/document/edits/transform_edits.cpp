#include "app/document/edits/transform_edits.hpp"

#include "app/document/edits/link_edits.hpp"
#include "app/document/edits/tree_edits.hpp"
#include "effects/scene/row_rules.hpp"
#include "gfx/base/bounds.hpp"

namespace arclight {
namespace {

/// To thousandths, so that files stay readable.
template <class T>
T tidied(T value) {
    return glm::round(value * 1000.0f) / 1000.0f + 0.0f;
}

bool animates(const Layer& layer, std::string_view path) {
    const auto any = [&](const auto& entries) {
        return std::ranges::any_of(entries, [&](const auto& entry) { return isWithin(entry.path, path); });
    };
    return any(layer.tracks) || any(layer.bindings) || any(layer.wiggles);
}

bool pivotIsIdle(const Layer& layer) {
    return layer.transform.rotation == 0 && layer.transform.scale == glm::vec2(1) && layer.on.layer.empty() &&
           !animates(layer, "transform.rotation") && !animates(layer, "transform.scale") &&
           !animates(layer, "transform.pivot");
}

LayerTransform transformAt(const Layer& layer, Tick tick) {
    LayerTransform transform;
    const ParamTable<LayerTransform>& table = transformTable();
    table.unpack(keyedAt(table.schema(), table.pack(layer.transform), layer, tick, "transform"), transform);
    return transform;
}

/// The path and value of the one point that the layer is drawn about, if it has such a point and that is
/// free.
std::optional<std::pair<std::string, glm::vec2>> solePoint(const Layer& layer, Tick tick) {
    std::vector<std::pair<std::string, glm::vec2>> points;
    forEachApplying(layer, paramsAt(layer, tick),
                    [&](const std::string& path, const ParamInfo& row, const Value& value) {
                        if (row.onCanvas) points.emplace_back(path, std::get<glm::vec2>(value));
                    });
    const bool free = points.size() == 1 && findByPath(layer.bindings, points[0].first) == nullptr &&
                      layer.on.layer.empty() && !animates(layer, "transform.offset");
    return free ? std::optional(points[0]) : std::nullopt;
}

/// `point` is its place now, and becomes the pivot.
void handKeysToOffset(Layer& layer, const std::string& path, glm::vec2 point) {
    const Transform own = layer.transform.matrix();
    Track& track = *findByPath(layer.tracks, path);
    track.path = "transform.offset";
    for (Key& key : track.keys) key.value = tidied(own.of(std::get<glm::vec2>(key.value)) - point);
    layer.transform.pivot = point;
    setValue(layer, path, point, 0);
}

/// In its own coordinates. A triggered layer lies wherever the strike is, so its group leaves it out.
Bounds pointsOf(const Scene& scene, const Layer& layer, Tick tick) {
    Bounds bounds;
    Bounds aimed;
    forEachApplying(
        layer, paramsAt(layer, tick), [&](const std::string& path, const ParamInfo& row, const Value& value) {
            const Binding* binding = isPoint(row.kind) ? findByPath(layer.bindings, path) : nullptr;
            const auto input = binding != nullptr && !binding->input.empty()
                                   ? findProperty(scene, binding->source())
                                   : std::nullopt;
            if (input && input->info.onCanvas && (row.onCanvas || row.kind == Kind::Point3)) {
                (row.onCanvas ? bounds : aimed)
                    .add(fromCanvas(restingTransform(scene, layer.id), std::get<glm::vec2>(input->value)));
            } else if (row.onCanvas) {
                bounds.add(std::get<glm::vec2>(value));
            }
        });
    // Where inputs place points in space, the camera's own place says nothing.
    if (!aimed.empty()) bounds = aimed;
    for (const Layer& child : scene.layers) {
        if (child.settings.parent == layer.id && child.on.layer.empty())
            bounds.add(pointsOf(scene, child, tick).through(transformAt(child, tick).matrix()));
    }
    return bounds;
}

glm::vec2 middleOf(const Scene& scene, const Layer& layer, Tick tick) {
    const Bounds points = pointsOf(scene, layer, tick);
    return points.empty() ? layer.transform.pivot : glm::round((points.low + points.high) / 2.0f);
}

/// Sets only what differs, so that a move does not key the rotation.
void setTransform(Layer& layer, const LayerTransform& from, const LayerTransform& to, Tick tick) {
    const ParamTable<LayerTransform>& table = transformTable();
    for (std::size_t row = 0; row < kTransformRows; ++row) {
        if (table.read(from, row) != table.read(to, row))
            setValue(layer, childPath("transform", table.schema()[row].key), table.read(to, row), tick);
    }
}

}  // namespace

Transform Gesture::matrix(glm::vec2 axis) const {
    const glm::vec2 turn = heading(toRadians(degrees));
    const Transform own{axis, perpendicular(axis)};
    return Transform{turn, perpendicular(turn), centre + shift} * own *
           Transform{{scale.x, 0}, {0, scale.y}} * own.inverse() * Transform{.origin = -centre};
}

void applyGesture(Layer& layer, const LayerSpace& space, Tick tick, const Gesture& gesture) {
    if (space.toCanvas.flattens() || space.parentToCanvas.flattens()) return;
    const glm::vec2 centre = fromCanvas(space.toCanvas, gesture.centre);
    const bool moves = gesture.degrees == 0 && gesture.scale == glm::vec2(1);
    if (const auto sole = solePoint(layer, tick)) {
        const auto& [path, point] = *sole;
        const bool keyed = findByPath(layer.tracks, path) != nullptr;
        if (moves && (keyed || pivotIsIdle(layer)))
            return setValue(layer, path, tidied(point + space.toCanvas.inverse().ofOffset(gesture.shift)),
                            tick);
        if (keyed) handKeysToOffset(layer, path, point);
    }
    const LayerTransform before = transformAt(layer, tick);
    LayerTransform after = before;
    if (pivotIsIdle(layer) && !moves && glm::distance(before.pivot, centre) > 0.01f)
        after.pivot = glm::round(centre);
    // In a mirrored group, clockwise is the other way.
    if (gesture.degrees != 0)
        after.rotation =
            tidied(before.rotation + gesture.degrees * glm::sign(space.parentToCanvas.determinant()));
    if (gesture.scale != glm::vec2(1)) after.scale = tidied(before.scale * gesture.scale);

    const glm::vec2 drift = after.matrix().of(centre) - before.matrix().of(centre);
    const glm::vec2 shift = space.parentToCanvas.inverse().ofOffset(gesture.shift) - drift;
    if (glm::length(shift) > 0.01f) after.offset = glm::round((before.offset + shift) * 10.0f) / 10.0f;
    setTransform(layer, before, after, tick);
}

void carryInputs(Scene& scene, const LayerIds& moved, const Transform& motion, Tick tick) {
    const std::vector<std::size_t> inside = withContents(scene, moved);
    const auto moves = [&](const ValueRef& value) {
        return std::ranges::count(inside, scene.indexOf(value.layer)) > 0;
    };
    for (const Input& input : std::vector(scene.inputs)) {
        const std::string path = childPath("inputs", input.name);
        const std::vector<ValueRef> driven = drivenBy(scene, {"", path});
        if (!std::holds_alternative<glm::vec2>(input.value) || driven.empty() ||
            !std::ranges::all_of(driven, moves))
            continue;
        const Track* track = findByPath(scene.tracks, path);
        const glm::vec2 now = std::get<glm::vec2>(track != nullptr ? track->valueAt(tick) : input.value);
        setValue(scene, path, glm::round(motion.of(now)), tick);
    }
}

glm::vec2 anchorOf(const Scene& scene, const Layer& layer, Tick tick) {
    if (const auto sole = solePoint(layer, tick); sole && findByPath(layer.tracks, sole->first) != nullptr)
        return sole->second;
    return pivotIsIdle(layer) ? middleOf(scene, layer, tick) : transformAt(layer, tick).pivot;
}

Transform restingTransform(const Scene& scene, std::string_view id) {
    const Layer* layer = findLayer(scene, id);
    return layer != nullptr ? restingTransform(scene, layer->settings.parent) * layer->transform.matrix()
                            : Transform{};
}

void keepPlace(Layer& layer, const Transform& oldGroup, const Transform& newGroup) {
    if (oldGroup == newGroup || newGroup.flattens() || animates(layer, "transform") ||
        !layer.on.layer.empty())
        return;
    const Transform wanted = newGroup.inverse() * oldGroup * layer.transform.matrix();
    const float width = glm::length(wanted.x);
    if (wanted.flattens() || std::abs(glm::dot(wanted.x, wanted.y)) > 1e-3f * width * glm::length(wanted.y))
        return;
    const LayerTransform before = layer.transform;
    setTransform(layer, before,
                 {.offset = tidied(wanted.of(before.pivot) - before.pivot),
                  .rotation = tidied(std::atan2(wanted.x.y, wanted.x.x) / toRadians(1)),
                  .scale = tidied(glm::vec2(width, wanted.determinant() / width)),
                  .pivot = before.pivot},
                 0);
}

void movePivot(Layer& layer, glm::vec2 pivot) {
    const LayerTransform before = layer.transform;
    LayerTransform after = before;
    after.pivot = tidied(pivot);
    if (findByPath(layer.tracks, "transform.offset") == nullptr)
        after.offset = tidied(before.matrix().of(pivot) - pivot);
    setTransform(layer, before, after, 0);
}

void centrePivot(Scene& scene, const std::string& id) {
    if (Layer* layer = findLayer(scene, id)) movePivot(*layer, middleOf(scene, *layer, 0));
}

std::optional<float> snapTo(float value, std::span<const float> targets, float reach) {
    const auto distance = [&](float target) { return std::abs(target - value); };
    const auto nearest = std::ranges::min_element(targets, {}, distance);
    return nearest != targets.end() && distance(*nearest) <= reach ? std::optional(*nearest) : std::nullopt;
}

float snapToSteps(float value, float step, float reach) {
    const float nearest = std::round(value / step) * step;
    return std::abs(nearest - value) <= reach ? nearest : value;
}

}  // namespace arclight
