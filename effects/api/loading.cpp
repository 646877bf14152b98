// The C API's presets.
#include <fmt/format.h>

#include "effects/api/boundary.hpp"
#include "effects/api/library_host.hpp"
#include "effects/player/presets.hpp"
#include "effects/scene/skins.hpp"

using namespace arclight;
using namespace arclight::api;

namespace {

HostPtr hostWith(arclight_file_reader reader, void* user) {
    auto host = std::make_shared<Host>(libraryHost());
    if (reader == nullptr) return host;
    host->reader = [reader, user](const std::string& name) -> std::optional<std::string> {
        const void* bytes = nullptr;
        std::size_t size = 0;
        if (reader(user, name.c_str(), &bytes, &size) == 0 || bytes == nullptr) return std::nullopt;
        if (size > limits::kAssetBytes)
            throw AssetError(name, fmt::format("it passes the limit of {} MiB", limits::kAssetBytes >> 20U));
        return std::string(static_cast<const char*>(bytes), size);
    };
    return host;
}

int indexOrNone(const Scene& scene, const std::string& id) {
    const std::optional<std::size_t> index = scene.indexOf(id);
    return index ? static_cast<int>(*index) : -1;
}

void listContents(arclight_preset& preset) {
    const Scene& scene = preset.prototype->scene();
    for (const Input& input : scene.inputs) preset.inputPaths.push_back(childPath("inputs", input.name));
    for (const Input& input : scene.inputs) {
        const ParamInfo row = input.describe();
        std::string noText;
        arclight_value value = valueForC({.info = row, .value = input.value}, noText);
        value.text = "";
        preset.inputs.push_back({input.name.c_str(), preset.inputPaths[preset.inputs.size()].c_str(), value,
                                 row.limits.min, row.limits.max, row.slider.min, row.slider.max});
    }
    for (const Skin& skin : scene.skins) preset.skins.push_back(skin.name.c_str());
    for (const Layer& layer : scene.layers) {
        preset.layers.push_back({layer.id.c_str(), layer.label().c_str(), layer.effect->info.name.c_str(),
                                 indexOrNone(scene, layer.settings.parent),
                                 indexOrNone(scene, layer.on.layer), layer.settings.enabled ? 1 : 0});
    }
}

std::size_t ownShadersOf(const Scene& scene) {
    std::size_t count = 0;
    forEachShader(scene, [&](const std::string& file, const ShaderValues&) {
        count += !file.empty() && !file.starts_with(kBuiltInPrefix) ? 1 : 0;
    });
    return count;
}

/// From `json` if there is any, and else from `source`.
arclight_preset loadPreset(std::optional<std::string_view> json, const std::optional<std::string>& source,
                           const HostPtr& host) {
    // New text for a file's preset still has its files beside it.
    const LoadedPreset loaded = json
                                    ? readPreset(*json, host, {}, {toPath(source.value_or("")).parent_path()})
                                    : openPreset(host, source.value_or(""));
    arclight_preset preset{.prototype = std::make_shared<Prototype>(loaded.scene), .source = source};
    for (const std::vector<Note>& notes :
         {loaded.warnings, preset.prototype->playerFor(PlayMode::Endless).warnings()}) {
        for (const Note& note : notes) preset.warnings += note.text() + '\n';
    }
    listContents(preset);
    return preset;
}

}  // namespace

arclight_status arclight_preset_open(const char* source, arclight_file_reader reader, void* user,
                                     arclight_preset** preset) {
    return guarded([&] {
        arclight_preset*& made = cleared(preset, "preset");
        made =
            new arclight_preset(loadPreset(std::nullopt, required(source, "source"), hostWith(reader, user)));
    });
}

arclight_status arclight_preset_parse(const char* json, size_t size, arclight_file_reader reader, void* user,
                                      arclight_preset** preset) {
    return guarded([&] {
        arclight_preset*& made = cleared(preset, "preset");
        made = new arclight_preset(
            loadPreset(std::string_view(required(json, "json"), size), std::nullopt, hostWith(reader, user)));
    });
}

arclight_status arclight_preset_reload(arclight_preset* preset, const char* json, size_t size) {
    return guarded([&] {
        if (!required(preset, "preset")->source && json == nullptr)
            throw BadCall("json is NULL, and the preset was not opened from a source");
        arclight_preset fresh =
            loadPreset(json != nullptr ? std::optional(std::string_view(json, size)) : std::nullopt,
                       preset->source, preset->prototype->scene().host.value);
        preset->prototype->successor = fresh.prototype;
        *preset = std::move(fresh);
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
        const Scene& scene = required(preset, "preset")->prototype->scene();
        count = ownShadersOf(scene);
        // A skin may bring a shader in. One that is broken can never be set.
        for (const Skin& skin : scene.skins) try {
                count = std::max(count, ownShadersOf(withSkin(scene, skin).scene));
            } catch (const InputError&) {
                continue;
            }
    });
    return count;
}

arclight_status arclight_preset_about(const arclight_preset* preset, arclight_about* about) {
    return guarded([&] {
        const SceneSettings& settings = required(preset, "preset")->prototype->scene().settings;
        *required(about, "about") = {settings.category.c_str(), settings.description.c_str(),
                                     settings.poster};
    });
}

arclight_status arclight_preset_inputs(const arclight_preset* preset, const arclight_input** inputs,
                                       size_t* count) {
    return guarded([&] {
        cleared(count, "count");
        cleared(inputs, "inputs");
        *inputs = required(preset, "preset")->inputs.data();
        *count = preset->inputs.size();
    });
}

arclight_status arclight_preset_layers(const arclight_preset* preset, const arclight_layer** layers,
                                       size_t* count) {
    return guarded([&] {
        cleared(count, "count");
        cleared(layers, "layers");
        *layers = required(preset, "preset")->layers.data();
        *count = preset->layers.size();
    });
}

arclight_status arclight_preset_skins(const arclight_preset* preset, const char* const** names,
                                      size_t* count) {
    return guarded([&] {
        cleared(count, "count");
        cleared(names, "names");
        *names = required(preset, "preset")->skins.data();
        *count = preset->skins.size();
    });
}

arclight_status arclight_handle_create(const arclight_preset* preset, const char* path,
                                       arclight_handle** handle) {
    return guarded([&] {
        arclight_handle*& made = cleared(handle, "handle");
        const Scene& scene = required(preset, "preset")->prototype->scene();
        const std::optional<Property> property = parsePath(scene, required(path, "path")).property;
        if (!property || property->info.kind > Kind::Rgba)
            throw InputError(fmt::format("{}: it is not set by numbers", path));
        made = new arclight_handle{{path}};
    });
}

void arclight_handle_destroy(arclight_handle* handle) {
    delete handle;
}
