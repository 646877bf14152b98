#include "app/document/transform_edits.hpp"

#include "app/document/row_rules.hpp"
#include "gfx/draw/bounds.hpp"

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

/// In its own coordinates. A triggered layer lies wherever the strike is, so its group leaves it out.
Bounds pointsOf(const Scene& scene, const Layer& layer, Tick tick) {
    Bounds bounds;

    forEachApplying(layer, paramsAt(layer, tick),
                    [&](const std::string&, const ParamInfo& row, const Value& value) {
                        if (row.onCanvas) bounds.add(std::get<glm::vec2>(value));
                    });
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

void applyGesture(Layer& layer, const Seat& seat, Tick tick, const Gesture& gesture) {
    if (seat.toCanvas.flattens() || seat.parentToCanvas.flattens()) return;
    const glm::vec2 centre = fromCanvas(seat.toCanvas, gesture.centre);
    const LayerTransform before = transformAt(layer, tick);
    LayerTransform after = before;
    if (pivotIsIdle(layer) && (gesture.degrees != 0 || gesture.scale != glm::vec2(1)))
        after.pivot = glm::round(centre);
    // In a mirrored group, clockwise is the other way.
    if (gesture.degrees != 0)
        after.rotation =
            tidied(before.rotation + gesture.degrees * glm::sign(seat.parentToCanvas.determinant()));
    if (gesture.scale != glm::vec2(1)) after.scale = tidied(before.scale * gesture.scale);

    const glm::vec2 drift = after.matrix().of(centre) - before.matrix().of(centre);
    const glm::vec2 shift = seat.parentToCanvas.inverse().ofOffset(gesture.shift) - drift;
    if (glm::length(shift) > 0.01f) after.offset = glm::round((before.offset + shift) * 10.0f) / 10.0f;
    setTransform(layer, before, after, tick);
}

glm::vec2 anchorOf(const Scene& scene, const Layer& layer, Tick tick) {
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
