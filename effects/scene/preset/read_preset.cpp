#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include "effects/scene/preset/names.hpp"
#include "effects/scene/preset/overrides.hpp"
#include "effects/scene/preset/read_animation.hpp"
#include "effects/scene/preset/read_value.hpp"
#include "effects/scene/scene_graph.hpp"
#include "gfx/draw/error.hpp"

namespace arclight {
namespace {

class SceneReader {
public:
    explicit SceneReader(Registry effects) : effects_(effects) {
        for (const Effect& effect : effects) effectNames_.push_back(effect.info.name);
    }

    /// `canvas` replaces the preset's own, before any default position is fitted to it.
    LoadedPreset read(const Node& root, std::optional<glm::ivec2> canvas = std::nullopt) {
        const Members members(
            root,
            keysOf(sceneTable().schema(),
                   {"version", "post", "export", "inputs", "keys", "bind", "wiggle", "layers"}),
            values_.warnings,
            pathsOf(postTable().schema(), "post", pathsOf(exportTable().schema(), "export")));
        if (const auto version = members.find("version")) checkVersion(*version);

        Scene scene{.unknown = members.unknown()};
        values_.readInto(scene.settings, members, sceneTable());
        values_.canvas = scene.settings.canvas = canvas.value_or(scene.settings.canvas);
        scene.unknownPost = readBlock(members.find("post"), postTable(), scene.post);
        scene.unknownExport = readBlock(members.find("export"), exportTable(), scene.exporting);
        if (const auto inputs = members.find("inputs")) scene.inputs = readInputs(*inputs, values_);
        readAnimation(members, scene, values_);
        for (const Node& node : members.require("layers").items(limits::kLayers)) {
            Layer layer = readLayer(node);
            if (!layer.id.empty() && std::ranges::count(scene.layers, layer.id, &Layer::id) > 0) {
                node.fail(fmt::format("the id \"{}\" belongs to an earlier layer", abridged(layer.id)));
            }
            scene.layers.push_back(std::move(layer));
        }
        assignIds(scene);
        return {std::move(scene), std::move(values_.warnings)};
    }

private:
    template <class Settings>
    UnknownKeys readBlock(const std::optional<Node>& node, const ParamTable<Settings>& table,
                          Settings& settings) {
        if (!node) return {};
        const Record record = values_.readRecord(*node, table.schema(), keysOf(sceneTable().schema()));
        table.unpack(record, settings);
        return record.unknown;
    }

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

    Layer readLayer(const Node& node) {
        const std::vector<std::string> keys = keysOf(
            layerTable().schema(), {"effect", "id", "transform", "on", "params", "keys", "bind", "wiggle"});
        // The effect is read first, so that a parameter outside "params" is known for one.
        std::vector<Note> unheard;
        const Effect& effect =
            effects_[readChoice(Members(node, keys, unheard).require("effect"), effectNames_, "effect")];
        const Members members(
            node, keys, values_.warnings,
            pathsOf(effect.schema, "params", pathsOf(transformTable().schema(), "transform")));
        Layer layer = makeLayer(effect, values_.canvas);
        layer.unknown = members.unknown();
        values_.readInto(layer.settings, members, layerTable());
        if (const auto id = members.find("id")) layer.id = readText(*id);
        if (const auto params = members.find("params"))
            layer.params =
                values_.readRecord(*params, effect.schema, pathsOf(layerTable().schema(), node.path));
        if (const auto transform = members.find("transform"))
            layer.unknownTransform = readOver(*transform, transformTable(), layer.transform).unknown();
        if (const auto on = members.find("on")) {
            const Members trigger = readOver(*on, triggerTable(), layer.on);
            layer.on.layer = readText(trigger.require("layer"));
            layer.unknownTrigger = trigger.unknown();
        }
        readAnimation(members, layer, values_);
        if (layer.settings.end > 0 && layer.settings.end <= layer.settings.start) {
            values_.warnings.push_back({node.path, "the layer ends before it starts, so it is never drawn"});
        }
        return layer;
    }

    Registry effects_;
    std::vector<std::string> effectNames_;
    ValueReader values_;
};

/// Applies overrides to the preset with every value written out, so that they can reach into default lists.
class Overrider {
public:
    Overrider(Registry effects, const Scene& scene, std::span<const Override> overrides) {
        Json whole = parseJson(writePreset(scene));
        preset.scene = scene;
        for (const Override& change : overrides) {
            paths_.push_back(applyOverride(whole, preset.scene, change));
            // A new list, block, name or binding changes what the next override can name.
            const bool reshapes = parseOverrideValue(change.value).is_structured() ||
                                  paths_.back().ends_with(".id") || paths_.back().ends_with(".effect") ||
                                  paths_.back().find("bind.") != std::string::npos ||
                                  (paths_.back().starts_with("inputs") && paths_.back().ends_with(".name"));
            if (&change == &overrides.back() || !reshapes) continue;
            whole = parseJson(writePreset(preset.scene = SceneReader(effects).read({whole, ""}).scene));
        }
        preset = SceneReader(effects).read({whole, ""});
        for (std::size_t i = 0; i < paths_.size(); ++i) checkTookEffect(paths_[i], overrides[i]);
    }

    LoadedPreset preset;

private:
    void checkTookEffect(const std::string& path, const Override& change) {
        for (const Note& note : preset.warnings) {
            if (isWithin(path, note.path) && note.message.starts_with("unknown key"))
                throw InputError(fmt::format("cannot set {}: {}", change.path, note.message));
        }
        if (!namesValues(path)) return;
        forEachAnimation(preset.scene, [&](const Animation& animation, const AnimationPlace& place) {
            for (const Track& track : animation.tracks) {
                if (!overlap(path, place.pathOf(track.path))) continue;
                preset.warnings.push_back(
                    {change.path, fmt::format("its keyframes win; set {}=[] to drop them",
                                              childPath(place.block("keys"), track.path))});
            }
        });
    }

    std::vector<std::string> paths_;
};

}  // namespace

LoadedPreset readPreset(std::string_view text, Registry effects, std::span<const Override> overrides) {
    if (text.size() > limits::kPresetBytes) {
        throw InputError(fmt::format("it passes the limit of {} MiB", limits::kPresetBytes >> 20U));
    }
    const Json json = parseJson(text);
    LoadedPreset preset = SceneReader(effects).read({json, ""});
    if (overrides.empty()) {
        requireSound(preset.scene);
        return preset;
    }

    LoadedPreset changed = Overrider(effects, preset.scene, overrides).preset;
    if (const glm::ivec2 canvas = changed.scene.settings.canvas; canvas != preset.scene.settings.canvas)
        changed = Overrider(effects, SceneReader(effects).read({json, ""}, canvas).scene, overrides).preset;
    requireSound(changed.scene);
    return changed;
}

}  // namespace arclight
