// The C API's instances.
#include <fmt/format.h>

#include "effects/api/boundary.hpp"

using namespace arclight;
using namespace arclight::api;

namespace {

arclight_event eventForC(const StrikeEvent& strike) {
    const auto& [from, to, strength, arrived] = strike.impact;
    const int layer = strike.layer == StrikeEvent::kScene ? -1 : static_cast<int>(strike.layer);
    return {secondsAt(strike.tick), from.x, from.y, to.x, to.y, strength, layer};
}

arclight_cue cueForC(const StrikeEvent& strike) {
    const int kind = strike.marker                        ? ARCLIGHT_MARKER
                     : !strike.kind                       ? ARCLIGHT_PLAY
                     : strike.kind == EventKind::Restrike ? ARCLIGHT_RESTRIKE
                     : strike.kind == EventKind::Hop      ? ARCLIGHT_HOP
                                                          : ARCLIGHT_STRIKE;
    return {eventForC(strike), kind, strike.id};
}

void gatherPolylines(arclight_instance& instance) {
    const Frame& frame = playing(&instance).geometry();
    const Transform& placement = instance.playing.placement();
    const float scale = placement.scale();
    instance.lines.clear();
    instance.points.clear();
    for (const LayerFrame& layer : frame.layers) {
        if (!layer.seen) continue;
        for (const Stroke& stroke : layer.list.strokes()) {
            const Color color = stroke.look.color;
            instance.lines.push_back({nullptr,
                                      stroke.count,
                                      {color.r, color.g, color.b},
                                      static_cast<int>(layer.index),
                                      stroke.id});
            for (const StrokePoint& point : layer.list.points(stroke)) {
                const glm::vec2 placed = placement.of(point.position);
                instance.points.push_back({placed.x, placed.y, point.width * scale,
                                           point.brightness * stroke.look.brightness * layer.opacity});
            }
        }
    }
    const arclight_point* next = instance.points.data();
    for (arclight_polyline& line : instance.lines) line.points = std::exchange(next, next + line.count);
}

}  // namespace

arclight_status arclight_instance_create(arclight_preset* preset, int mode, unsigned variant,
                                         arclight_instance** instance) {
    return guarded([&] {
        arclight_instance*& made = cleared(instance, "instance");
        if (mode < ARCLIGHT_ENDLESS || mode > ARCLIGHT_MANUAL)
            throw BadCall(fmt::format("there is no mode {}", mode));
        const std::shared_ptr<Prototype>& prototype = required(preset, "preset")->prototype;
        made = new arclight_instance{Instance(prototype, static_cast<PlayMode>(mode), variant)};
    });
}

arclight_status arclight_instance_clone(arclight_instance* instance, arclight_instance** copy) {
    return guarded([&] {
        arclight_instance*& made = cleared(copy, "copy");
        made = new arclight_instance{Instance(playing(instance))};
    });
}

void arclight_instance_destroy(arclight_instance* instance) {
    delete instance;
}

arclight_status arclight_place(arclight_instance* instance, const arclight_transform* placement) {
    return guarded([&] { playing(instance).place(checkedTransform(placement, "placement")); });
}

arclight_status arclight_set(arclight_instance* instance, const char* path, const char* value) {
    return guarded([&] { playing(instance).set(required(path, "path"), required(value, "value")); });
}

arclight_status arclight_set_number(arclight_instance* instance, const char* path, double value) {
    return guarded([&] { playing(instance).set(required(path, "path"), Numbers{{value}, 1}); });
}

arclight_status arclight_set_point(arclight_instance* instance, const char* path, float x, float y) {
    return guarded([&] { playing(instance).set(required(path, "path"), Numbers{{x, y}, 2}); });
}

arclight_status arclight_unset(arclight_instance* instance, const char* path) {
    return guarded([&] { playing(instance).unset(required(path, "path")); });
}

arclight_status arclight_set_skin(arclight_instance* instance, const char* name) {
    return guarded([&] { playing(instance).setSkin(name != nullptr ? name : ""); });
}

arclight_status arclight_get(arclight_instance* instance, const char* path, arclight_value* value) {
    return guarded([&] {
        cleared(value, "value");
        const Property property = playing(instance).get(required(path, "path"));
        *value = valueForC(property, instance->text);
    });
}

arclight_status arclight_set_by_handle(arclight_instance* instance, arclight_handle* handle,
                                       const double* numbers, size_t count) {
    return guarded([&] {
        if (count == 0 || count > 4) throw BadCall("a value has from 1 to 4 numbers");
        Numbers value{.count = count};
        std::copy_n(required(numbers, "numbers"), count, value.values.begin());
        playing(instance).set(required(handle, "handle")->path, value);
    });
}

arclight_status arclight_strike(arclight_instance* instance, float from_x, float from_y, float to_x,
                                float to_y) {
    return guarded([&] { playing(instance).strike(glm::vec2(from_x, from_y), {to_x, to_y}); });
}

arclight_status arclight_strike_layer(arclight_instance* instance, const char* layer, float from_x,
                                      float from_y, float to_x, float to_y) {
    return guarded(
        [&] { playing(instance).strike(glm::vec2(from_x, from_y), {to_x, to_y}, required(layer, "layer")); });
}

arclight_status arclight_strike_at(arclight_instance* instance, float x, float y) {
    return guarded([&] { playing(instance).strike(std::nullopt, {x, y}); });
}

arclight_status arclight_advance(arclight_instance* instance, double seconds) {
    return guarded([&] { playing(instance).advance(seconds); });
}

arclight_status arclight_seek(arclight_instance* instance, double seconds) {
    return guarded([&] { playing(instance).seek(seconds); });
}

double arclight_time(const arclight_instance* instance) {
    return instance != nullptr ? instance->playing.seconds() : 0;
}

arclight_status arclight_stop(arclight_instance* instance) {
    return guarded([&] { playing(instance).stop(); });
}

int arclight_faded(arclight_instance* instance) {
    bool faded = instance == nullptr;
    guarded([&] { faded = playing(instance).faded(); });
    return faded ? 1 : 0;
}

arclight_status arclight_events(arclight_instance* instance, const arclight_event** events, size_t* count) {
    return guarded([&] {
        cleared(count, "count");
        cleared(events, "events");
        const std::span strikes = playing(instance).takeStrikes();
        instance->events.clear();
        std::ranges::transform(strikes, std::back_inserter(instance->events), eventForC);
        *events = instance->events.data();
        *count = instance->events.size();
    });
}

arclight_status arclight_cues(arclight_instance* instance, const arclight_cue** cues, size_t* count) {
    return guarded([&] {
        cleared(count, "count");
        cleared(cues, "cues");
        const std::span strikes = playing(instance).takeStrikes(true);
        instance->cues.clear();
        std::ranges::transform(strikes, std::back_inserter(instance->cues), cueForC);
        *cues = instance->cues.data();
        *count = instance->cues.size();
    });
}

const char* arclight_cue_name(arclight_instance* instance, const arclight_cue* cue) {
    if (instance == nullptr || cue == nullptr || cue->kind != ARCLIGHT_MARKER) return "";
    // It does not follow a reload, as the cue is from the scene that the instance has been playing.
    const Scene& scene = instance->playing.scene();
    const int layer = cue->event.layer;
    if (layer < -1 || layer >= std::ssize(scene.layers)) return "";
    const std::vector<Marker>& markers =
        layer < 0 ? scene.markers : scene.layers[static_cast<std::size_t>(layer)].markers;
    return cue->id < markers.size() ? markers[cue->id].name.c_str() : "";
}

arclight_status arclight_bounds(arclight_instance* instance, arclight_box* box) {
    return guarded([&] {
        cleared(box, "box");
        if (const Bounds bounds = playing(instance).bounds(); !bounds.empty())
            *box = {bounds.low.x, bounds.low.y, bounds.high.x, bounds.high.y};
    });
}

arclight_status arclight_polylines(arclight_instance* instance, const arclight_polyline** lines,
                                   size_t* count) {
    return guarded([&] {
        cleared(count, "count");
        cleared(lines, "lines");
        gatherPolylines(*required(instance, "instance"));
        *lines = instance->lines.data();
        *count = instance->lines.size();
    });
}
