#include "effects/scene/scene.hpp"

#include <fmt/core.h>

#include "effects/kit/assets.hpp"
#include "effects/kit/files.hpp"

namespace arclight {

const ParamTable<SceneSettings>& sceneTable() {
    using S = SceneSettings;
    static const ParamTable<S> table(params(
        extent("canvas", &S::canvas, "The picture's size, and the unit of every length")
            .range(1, limits::kCanvasSide),
        integer("seed", &S::seed, "Picks the random shapes").range(0, UINT32_MAX).slider(0, 999).fixed(),
        number("duration", &S::duration, "How long an animation lasts")
            .unit("s")
            .range(0.001, limits::kSeconds)
            .slider(0.1, 10)
            .fixed()));
    return table;
}

const ParamTable<Post>& postTable() {
    static const ParamTable<Post> table(
        params(choice("color", &Post::color, {"linear", "classic"},
                      "Linear light, tone-mapped; or stored values added and clamped, as in most 2D engines"),
               number("exposure", &Post::exposure, "Multiplies all light").range(0, 100).slider(0, 4).fixed(),
               number("bloom", &Post::bloom, "Strength of the wide glare; 0 turns it off")
                   .range(0, 100)
                   .slider(0, 4)
                   .fixed(),
               number("bloom_size", &Post::bloomSize, "How far the glare reaches")
                   .range(0.1, 8)
                   .slider(0.25, 4)
                   .fixed(),
               toggle("dither", &Post::dither, "Hides banding with noise of under one 8-bit step")));
    return table;
}

const ParamTable<LayerSettings>& layerTable() {
    using L = LayerSettings;
    static const ParamTable<L> table(params(
        group("Layer", text("name", &L::name, "Shown in the editor, in place of the id"),
              toggle("enabled", &L::enabled, "Whether the layer is drawn"),
              toggle("guide", &L::guide, "Seen in the editor, and never exported"),
              number("start", &L::start, "When it appears")
                  .unit("s")
                  .range(0, limits::kSeconds)
                  .slider(0, 10)
                  .fixed(),
              number("end", &L::end, "When it disappears; 0 is never")
                  .unit("s")
                  .range(0, limits::kSeconds)
                  .slider(0, 10)
                  .fixed(),
              number("opacity", &L::opacity, "Fades the whole layer").range(0, 1),
              integer("variation", &L::variation, "Picks other random shapes for this layer alone")
                  .range(0, 1e6)
                  .slider(0, 99)
                  .fixed()),
        group(
            kStrikeSettingsGroup,
            choice("blend", &L::blend, {"add", "max", "isolated"},
                   "How strokes combine: summed, the brightest, or the brightest within each strike"),
            number("trail", &L::trail, "Half-life of the afterglow, which replaces life; 0 is none")
                .unit("s")
                .range(0, limits::kTrailHalfLife)
                .slider(0, 1)
                .fixed(),
            toggle("casts_light", &L::castsLight, "Shines on every lantern layer whose lighting is radiance"),
            number("cast_strength", &L::castStrength, "Multiplies the light that it casts")
                .range(0, 100)
                .slider(0, 4)
                .fixed())));
    return table;
}

Layer makeLayer(const Effect& effect, glm::vec2 canvas) {
    return {.effect = &effect,
            .settings = {.blend = effect.info.blend, .trail = effect.info.trail},
            .params = defaultRecord(effect.schema, canvas)};
}

void forEachTrackTarget(const Layer& layer,
                        const std::function<void(const std::string&, const ParamInfo&)>& visit) {
    for (const ParamInfo& setting : layerTable().schema()) visit(setting.key, setting);
    Record params = layer.params;
    forEachLeaf(layer.effect->schema, params,
                [&](const std::string& path, const ParamInfo& param, const Value&) { visit(path, param); });
}

void forEachLayerReference(Layer& layer, const std::function<void(std::string& id)>& visit) {
    for (std::size_t i = 0; i < layer.effect->schema.size(); ++i) {
        if (layer.effect->schema[i].namesLayer) visit(std::get<std::string>(layer.params.values[i]));
    }
}

void assignIds(Scene& scene) {
    for (Layer& layer : scene.layers) {
        for (int n = 1; layer.id.empty(); ++n) {
            const std::string id = fmt::format("{}-{}", layer.effect->info.name, n);
            if (std::ranges::find(scene.layers, id, &Layer::id) == scene.layers.end()) layer.id = id;
        }
    }
}

Scene withoutGuides(Scene scene) {
    for (Layer& layer : scene.layers) layer.settings.enabled &= !layer.settings.guide;
    return scene;
}

void forEachFile(Scene& scene, const std::function<void(std::string& name)>& visit) {
    const auto visitOnDisk = [&](std::string& name) {
        if (!name.empty() && !name.starts_with(kBuiltInPrefix)) visit(name);
    };
    visitOnDisk(scene.exporting.paletteImage);
    for (Layer& layer : scene.layers) {
        forEachLeaf(layer.effect->schema, layer.params,
                    [&](const std::string&, const ParamInfo& param, Value& value) {
                        if (param.kind == Kind::File) visitOnDisk(std::get<std::string>(value));
                    });
    }
}

void rebase(Scene& scene, const std::filesystem::path& folder) {
    const auto resolved = [](const std::filesystem::path& path) {
        return std::filesystem::weakly_canonical(std::filesystem::current_path() / path / ".");
    };
    const std::filesystem::path from = resolved(scene.folder);
    const std::filesystem::path to = resolved(folder);
    scene.folder = folder;
    if (from == to) return;

    forEachFile(scene, [&](std::string& name) {
        if (toPath(name).is_relative())
            name = toText((from / toPath(name)).lexically_normal().lexically_proximate(to));
    });
}

}  // namespace arclight
