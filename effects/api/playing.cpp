// The part of the C API that needs no GL.
#include <fmt/core.h>

#include "effects/api/boundary.hpp"
#include "effects/player/presets.hpp"
#include "effects/player/registry.hpp"

using namespace arclight;
using namespace arclight::api;

namespace {

Assets::Reader readerFor(arclight_file_reader reader, void* user) {
    if (reader == nullptr) return {};
    return [reader, user](const std::string& name) -> std::optional<std::string> {
        const void* bytes = nullptr;
        std::size_t size = 0;
        if (reader(user, name.c_str(), &bytes, &size) == 0 || bytes == nullptr) return std::nullopt;
        if (size > limits::kAssetBytes)
            throw AssetError(name, fmt::format("it passes the limit of {} MiB", limits::kAssetBytes >> 20U));
        return std::string(static_cast<const char*>(bytes), size);
    };
}

arclight_preset* makePreset(const LoadedPreset& loaded, Assets::Reader reader) {
    auto prototype = std::make_shared<Prototype>(loaded.scene, std::move(reader));
    std::string warnings;
    for (const std::vector<Note>& notes :
         {loaded.warnings, prototype->playerFor(PlayMode::Endless).warnings()}) {
        for (const Note& note : notes) warnings += note.text() + '\n';
    }
    return new arclight_preset{std::move(prototype), std::move(warnings)};
}

void gatherPolylines(arclight_instance& instance) {
    const Frame& frame = instance.playing.geometry();
    const Transform& placement = instance.playing.placement;
    const float scale = placement.scale();
    instance.lines.clear();
    instance.points.clear();
    for (const LayerFrame& layer : frame.layers) {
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

arclight_status arclight_preset_open(const char* source, arclight_file_reader reader, void* user,
                                     arclight_preset** preset) {
    return guarded([&] {
        arclight_preset*& made = cleared(preset, "preset");
        made = makePreset(openPreset(required(source, "source"), {}, {.reader = readerFor(reader, user)}),
                          readerFor(reader, user));
    });
}

arclight_status arclight_preset_parse(const char* json, size_t size, arclight_file_reader reader, void* user,
                                      arclight_preset** preset) {
    return guarded([&] {
        arclight_preset*& made = cleared(preset, "preset");
        made = makePreset(readPreset({required(json, "json"), size}, registeredEffects(), {},
                                     {.reader = readerFor(reader, user)}),
                          readerFor(reader, user));
    });
}

void arclight_preset_destroy(arclight_preset* preset) {
    delete preset;
}

arclight_status arclight_preset_info(const arclight_preset* preset, arclight_info* info) {
    return guarded([&] {
        const SceneSettings& settings = required(preset, "preset")->prototype->scene().settings;
        *required(info, "info") = {settings.canvas.x, settings.canvas.y, settings.duration,
                                   preset->warnings.c_str()};
    });
}

size_t arclight_preset_shaders(const arclight_preset* preset) {
    std::size_t count = 0;
    guarded([&] {
        forEachShader(required(preset, "preset")->prototype->scene(),
                      [&](const std::string& file, const ShaderValues&) {
                          count += !file.empty() && !file.starts_with(kBuiltInPrefix) ? 1 : 0;
                      });
    });
    return count;
}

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

void arclight_instance_destroy(arclight_instance* instance) {
    delete instance;
}

arclight_status arclight_place(arclight_instance* instance, const arclight_transform* placement) {
    return guarded([&] { playing(instance).placement = checkedTransform(placement, "placement"); });
}

arclight_status arclight_set(arclight_instance* instance, const char* path, const char* value) {
    return guarded([&] { playing(instance).set({required(path, "path"), required(value, "value")}); });
}

arclight_status arclight_set_number(arclight_instance* instance, const char* path, double value) {
    return guarded([&] { playing(instance).set({required(path, "path"), fmt::format("{}", value)}); });
}

arclight_status arclight_set_point(arclight_instance* instance, const char* path, float x, float y) {
    return guarded([&] { playing(instance).set({required(path, "path"), fmt::format("{}, {}", x, y)}); });
}

arclight_status arclight_strike(arclight_instance* instance, float from_x, float from_y, float to_x,
                                float to_y) {
    return guarded([&] { playing(instance).strike({from_x, from_y}, {to_x, to_y}); });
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
        for (const auto& [tick, layer, impact, id] : strikes) {
            instance->events.push_back({secondsAt(tick), impact.from.x, impact.from.y, impact.to.x,
                                        impact.to.y, impact.strength, static_cast<int>(layer)});
        }
        *events = instance->events.data();
        *count = instance->events.size();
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
