#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "effects/kit/json/names.hpp"
#include "effects/scene/preset/overrides.hpp"
#include "effects/scene/preset/read_animation.hpp"
#include "effects/scene/preset/read_delivery.hpp"
#include "effects/scene/preset/read_files.hpp"
#include "effects/scene/preset/read_value.hpp"
#include "effects/scene/scene_graph.hpp"
#include "effects/scene/value_edit.hpp"
#include "gfx/base/error.hpp"

namespace arclight {
namespace {

class SceneReader {
public:
    /// It adds the shaders that it reads to `origin`. `files` are packed ones that the JSON leaves out.
    SceneReader(HostPtr host, PresetOrigin& origin, PackedFiles files = {})
        : host_(std::move(host)), origin_(origin), values_{.files = std::move(files)} {
        for (const Effect& effect : host_->effects) effectNames_.push_back(effect.info.name);
    }

    /// `canvas` replaces the preset's own, before any default position is fitted to it.
    LoadedPreset read(const Node& root, std::optional<glm::ivec2> canvas = std::nullopt) {
        const Members members(
            root,
            keysOf(sceneTable().schema(), {"version", "post", "export", "skins", "outputs", "inputs", "keys",
                                           "bind", "wiggle", "markers", "filters", "layers", "files"}),
            values_.warnings,
            pathsOf(postTable().schema(), "post", pathsOf(exportTable().schema(), "export")));
        if (const auto version = members.find("version")) checkVersion(*version);

        Scene scene{.folder = origin_.folder, .host = {host_}, .unknown = members.unknown()};
        if (const auto files = members.find("files")) readPackedFiles(*files, values_.files);
        values_.readInto(scene.settings, members, sceneTable());
        values_.canvas = scene.settings.canvas = canvas.value_or(scene.settings.canvas);
        if (const auto post = members.find("post")) {
            const Record record =
                values_.readRecord(*post, postTable().schema(), keysOf(sceneTable().schema()));
            postTable().unpack(record, scene.post);
            scene.unknownPost = record.unknown;
        }
        if (const auto block = members.find("export"))
            scene.unknownExport = readExportBlock(*block, values_, scene.exporting);
        if (const auto skins = members.find("skins")) scene.skins = readSkins(*skins);
        if (const auto outputs = members.find("outputs")) scene.outputs = readOutputs(*outputs, values_);
        if (const auto inputs = members.find("inputs")) scene.inputs = readInputs(*inputs, values_);
        scene.filters = readFilters(members);
        readAnimation(members, scene, values_);
        for (const Node& node : members.require("layers").items(limits::kLayers)) {
            Layer layer = readLayer(node);
            if (!layer.id.empty() && std::ranges::count(scene.layers, layer.id, &Layer::id) > 0) {
                node.fail(fmt::format("the id \"{}\" belongs to an earlier layer", abridged(layer.id)));
            }
            scene.layers.push_back(std::move(layer));
        }
        assignIds(scene);
        scene.files = std::move(values_.files);
        return {std::move(scene), std::move(values_.warnings)};
    }

private:
    /// What the block leaves out stays as it is.
    template <class Settings>
    Members readOver(const Node& node, const ParamTable<Settings>& table, Settings& settings) {
        Members members(node, keysOf(table.schema()), values_.warnings);
        values_.readInto(settings, members, table);
        return members;
    }

    static void checkVersion(const Node& node) {
        const double version = readNumber(node, {1, 1e9});
        if (version > kPresetVersion) {
            node.fail(fmt::format("version {} needs a newer Arclight; this one reads up to version {}",
                                  version, kPresetVersion));
        }
    }

    /// Without its shader, nothing is known of the values, and they are kept as they are.
    ShaderValues readShader(const std::string& file, const std::optional<Node>& node) {
        ShaderValues values;
        if (!file.empty()) {
            ShaderFilePtr& known = origin_.shaders[file];
            if (!known)
                known = loadShader(
                    file, Scene{.files = values_.files, .folder = origin_.folder, .host = {host_}}.assets());
            values.shader = known;
        }
        values.record = defaultRecord(values.schema(), values_.canvas);
        if (!node) return values;

        const std::size_t warnings = values_.warnings.size();
        const Members members(*node, keysOf(values.schema()), values_.warnings);
        values.record.unknown = members.unknown();
        for (std::size_t i = 0; i < values.schema().size(); ++i) {
            const ParamInfo& row = values.schema()[i];
            const std::optional<Node>& given = members.at(i);
            if (!given) continue;
            values_.readForShader(*given, row.key, values.record.unknown, [&] {
                const Value value = values_.read(*given, row);
                if (std::exchange(values.record.values[i], value) == value) values.pinned.push_back(row.key);
            });
        }
        if (values.shader && !values.shader->program) values_.warnings.resize(warnings);
        return values;
    }

    std::vector<Filter> readFilters(const Members& owner) {
        std::vector<Filter> filters;
        const std::optional<Node> list = owner.find("filters");
        for (const Node& node : list ? list->items(limits::kFilters) : std::vector<Node>()) {
            const Json named = node.json.is_string() ? Json{{"file", node.json}} : node.json;
            const Members members({named, node.path}, keysOf(filterTable().schema(), {kValuesPath}),
                                  values_.warnings);
            Filter filter{.unknown = members.unknown()};
            (void)members.require("file");
            values_.readInto(filter, members, filterTable());
            filter.values = readShader(filter.file, members.find(kValuesPath));
            filters.push_back(std::move(filter));
        }
        return filters;
    }

    void readParams(const Node& node, const std::string& layerPath, Layer& layer) {
        const Schema& schema = layer.effect->schema;
        const bool shaded = layer.effect->info.plain().runsShader;
        std::vector<std::string> keys = keysOf(schema);
        if (shaded) keys.emplace_back(kValuesPath);
        const Members members(node, keys, values_.warnings, pathsOf(layerTable().schema(), layerPath));
        values_.readInto(layer.params, members, schema);
        for (std::size_t row = 0; row < schema.size(); ++row) {
            if (schema[row].variants.empty() || members.at(row)) continue;
            layer.params.values[row] = rowIn(schema, layer.params, row).defaultValue;
            layer.leftOut.value.push_back(row);
        }
        layer.params.unknown = members.unknown();
        if (shaded)
            layer.values =
                readShader(std::get<std::string>(layer.params.values.front()), members.find(kValuesPath));
    }

    Layer readLayer(const Node& node) {
        const std::vector<std::string> keys =
            keysOf(layerTable().schema(), {"effect", "id", "transform", "on", "mask", "params", "filters",
                                           "keys", "bind", "wiggle", "markers"});
        // The effect is read first, so that a parameter outside "params" is known for one.
        std::vector<Note> unheard;
        const Effect& effect =
            host_
                ->effects[readChoice(Members(node, keys, unheard).require("effect"), effectNames_, "effect")];
        const Members members(
            node, keys, values_.warnings,
            pathsOf(effect.schema, "params", pathsOf(transformTable().schema(), "transform")));
        Layer layer = makeLayer(effect, values_.canvas);
        layer.unknown = members.unknown();
        values_.readInto(layer.settings, members, layerTable());
        if (const auto id = members.find("id")) layer.id = readText(*id);
        const Json nothing = Json::object();
        readParams(members.find("params").value_or(Node{nothing, node.path}), node.path, layer);
        layer.filters = readFilters(members);
        if (const auto transform = members.find("transform"))
            layer.unknownTransform = readOver(*transform, transformTable(), layer.transform).unknown();
        if (const auto on = members.find("on")) {
            const Members trigger = readOver(*on, triggerTable(), layer.on);
            layer.on.layer = readText(trigger.require("layer"));
            layer.unknownTrigger = trigger.unknown();
        }
        if (const auto mask = members.find("mask")) {
            const Members given = readOver(*mask, maskTable(), layer.mask);
            layer.mask.layer = readText(given.require("layer"));
            layer.unknownMask = given.unknown();
        }
        readAnimation(members, layer, values_);
        if (layer.settings.end > 0 && layer.settings.end <= layer.settings.start) {
            values_.warnings.push_back({node.path, "the layer ends before it starts, so it is never drawn"});
        }
        return layer;
    }

    HostPtr host_;
    PresetOrigin& origin_;
    std::vector<std::string> effectNames_;
    ValueReader values_;
};

/// Whether a change alters what the paths of later ones can name, as a new list, name, binding or shader
/// does.
bool reshapes(const Path& path, const Override& change) {
    return path.part == Path::Part::Name || path.part == Path::Part::Binding ||
           (path.property && !namesPlainValue(path)) || parseOverrideValue(change.value).is_structured();
}

void requireTookEffect(const Path& path, std::span<const Note> warnings) {
    for (const Note& note : warnings) {
        // A file's shader values may wait for their header to change, but one that is set now must suit it.
        const bool unsuited = note.topic == Note::Topic::ShaderValue ||
                              (note.topic == Note::Topic::UnknownKey && path.address.inShader());
        if (unsuited ? overlap(path.text, note.path) && path.part != Path::Part::Collection
                     : note.topic == Note::Topic::UnknownKey && isWithin(path.text, note.path))
            throw InputError(Note{path.text, note.message}.text());
    }
}

/// They are applied to the preset with every value written out, so that they can reach into default lists.
LoadedPreset withOverrides(const Scene& scene, PresetOrigin& origin, std::span<const Override> overrides) {
    LoadedPreset preset{scene};
    Json whole = jsonOf(scene);
    std::vector<Path> paths;
    for (const Override& change : overrides) {
        applyOverride(whole, preset.scene, paths.emplace_back(parsePath(preset.scene, change.path)),
                      change.value);
        const bool last = &change == &overrides.back();
        if (!last && !reshapes(paths.back(), change)) continue;
        preset = SceneReader(scene.host.value, origin, preset.scene.files).read({whole, ""});
        if (!last) whole = jsonOf(preset.scene);
    }
    preset.scene.source = scene.source;
    for (const Path& path : paths) requireTookEffect(path, preset.warnings);
    for (const Path& path : paths)
        std::ranges::move(keysThatWin(preset.scene, path), std::back_inserter(preset.warnings));
    return preset;
}

}  // namespace

LoadedPreset readPreset(std::string_view text, const HostPtr& host, std::span<const Override> overrides,
                        PresetOrigin origin) {
    requireWithinLimits(text);
    const Json json = parseJson(text);
    const auto read = [&](std::optional<glm::ivec2> canvas) {
        return SceneReader(host, origin).read({json, ""}, canvas);
    };
    LoadedPreset preset = read(std::nullopt);
    preset.scene.source = {std::make_shared<PresetSource>(PresetSource{std::string(text), preset.scene})};
    if (overrides.empty()) {
        requireValid(preset.scene);
        return preset;
    }

    LoadedPreset changed = withOverrides(preset.scene, origin, overrides);
    if (const glm::ivec2 canvas = changed.scene.settings.canvas; canvas != preset.scene.settings.canvas)
        changed = withOverrides(read(canvas).scene, origin, overrides);
    changed.scene.source = preset.scene.source;
    requireValid(changed.scene);
    return changed;
}

LoadedPreset overridden(const Scene& scene, std::span<const Override> overrides) {
    PresetOrigin origin{scene.folder, shadersOf(scene)};
    LoadedPreset changed = withOverrides(scene, origin, overrides);
    requireValid(changed.scene);
    return changed;
}

Scene withShaders(const Scene& scene, const ShaderCache& cache) {
    PresetOrigin origin{scene.folder, cache};
    Scene adapted = SceneReader(scene.host.value, origin, scene.files).read({jsonOf(scene), ""}).scene;
    adapted.source = scene.source;
    requireValid(adapted);
    return adapted;
}

}  // namespace arclight
