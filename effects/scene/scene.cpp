#include "effects/scene/scene.hpp"

#include <fmt/format.h>

#include "effects/kit/assets/assets.hpp"
#include "effects/kit/json/sheet_file.hpp"
#include "effects/scene/skins.hpp"
#include "gfx/base/files.hpp"
#include "gfx/image/picture_libraries.hpp"

namespace arclight {
namespace {

template <class Settings>
void forEachSetting(const ParamTable<Settings>& table, Settings& settings, const std::string& prefix,
                    const LeafVisitor& visit) {
    Record record = table.pack(settings);
    forEachLeaf(table.schema(), record, visit, prefix);
    table.unpack(record, settings);
}

Params<Glow> glowParams(const std::string& scale) noexcept {
    const std::string key = scale + "_glow";
    return params(number(key.c_str(), &Glow::strength,
                         "Strength of a glow in the air, as the part of all light that it scatters")
                      .range(0, 100)
                      .slider(0, 4),
                  number((key + "_reach").c_str(), &Glow::reach, "How far this glow reaches")
                      .unit("px")
                      .range(1, 2048)
                      .slider(2, 512)
                      .logarithmic()
                      .unless(key.c_str(), 0.0),
                  color((key + "_color").c_str(), &Glow::color, "Multiplies the colour of this glow")
                      .unless(key.c_str(), 0.0));
}

Params<Haze> hazeParams() noexcept {
    return params(number("haze", &Haze::amount, "Makes bloom and glows patchy").range(0, 2).slider(0, 1),
                  number("haze_size", &Haze::size, "Width of a patch of haze")
                      .unit("px")
                      .range(8, 8192)
                      .slider(40, 800)
                      .unless("haze", 0.0),
                  number("haze_rise", &Haze::rise,
                         "How many times stronger bloom and glows are at the top than at the bottom")
                      .range(0.01, 100)
                      .slider(0.25, 16)
                      .logarithmic());
}

template <class Settings>
Param<Settings> timeScaleParam(const char* help) {
    return number("time_scale", &Settings::timeScale, help)
        .unit("×")
        .range(1 / limits::kTimeScale, limits::kTimeScale)
        .slider(0.25, 4)
        .logarithmic()
        .fixed();
}

template <class Settings>
Param<Settings> hueParam(const char* help) {
    return number("hue", &Settings::hue, help).unit("°").range(-360, 360).slider(-180, 180).fixed();
}

void forEachFilterValue(std::vector<Filter>& filters, const LeafVisitor& visit) {
    for (std::size_t i = 0; i < filters.size(); ++i) {
        forEachSetting(filterTable(), filters[i], fmt::format("filters.{}", i), visit);
        forEachLeaf(filters[i].values.schema(), filters[i].values.record, visit, filterValuesPath(i));
    }
}

}  // namespace

const ParamTable<SceneSettings>& sceneTable() noexcept {
    using S = SceneSettings;
    static const ParamTable<S> table(params(
        extent("canvas", &S::canvas, "The picture's size, and the unit of every length")
            .range(1, limits::kCanvasSide),
        integer("seed", &S::seed, "Picks the random shapes").range(0, UINT32_MAX).slider(0, 999).fixed(),
        number("duration", &S::duration, "How long an animation lasts")
            .role(Role::Duration)
            .unit("s")
            .range(0.001, limits::kSeconds)
            .slider(0.1, 10)
            .fixed(),
        timeScaleParam<S>("Makes the whole effect faster or slower; duration stays in real seconds"),
        hueParam<S>("Turns the hue of every colour in the scene; whites and pictures stay"),
        number("poster", &S::poster, "The telling moment, for stills and galleries")
            .unit("s")
            .range(0, limits::kSeconds)
            .slider(0, 10)
            .fixed(),
        toggle("smooth_time", &S::smoothTime, "Fades and keyframes move between ticks, for slow motion"),
        text("category", &S::category, "Its heading in a gallery"),
        text("description", &S::description, "What it is, in a line")));
    return table;
}

const ParamTable<Post>& postTable() noexcept {
    static const ParamTable<Post> table(params(
        choice("color", &Post::color, {"linear", "classic"},
               "Linear light, tone-mapped; or stored values added and clamped, as in most 2D engines"),
        number("exposure", &Post::exposure, "Multiplies all light").range(0, 100).slider(0, 4),
        number("bloom", &Post::bloom, "Strength of the wide glare; 0 turns it off")
            .range(0, 100)
            .slider(0, 4),
        number("bloom_size", &Post::bloomSize, "How far the glare reaches").range(0.1, 8).slider(0.25, 4),
        toggle("dither", &Post::dither, "Hides banding with noise of under one 8-bit step"),
        number("grain", &Post::grain, "A camera's noise in the light; unlit art gets none")
            .range(0, 10)
            .slider(0, 2),
        group("Air", part(&Post::inner, glowParams("inner")), part(&Post::middle, glowParams("middle")),
              part(&Post::outer, glowParams("outer")), part(&Post::haze, hazeParams()))));
    return table;
}

const ParamTable<LayerSettings>& layerTable() noexcept {
    using L = LayerSettings;
    static const ParamTable<L> table(params(
        group(
            "Layer", text("name", &L::name, "Shown in the editor, in place of the id").role(Role::Label),
            toggle("enabled", &L::enabled, "Whether the layer plays at all"),
            toggle("visible", &L::visible,
                   "If not, it is not drawn, but still triggers, masks, occludes and can be outlined"),
            toggle("guide", &L::guide, "Seen in the editor, and never exported"),
            toggle("locked", &L::locked, "The editor does not pick, move, change or delete it"),
            number("start", &L::start, "When it appears")
                .unit("s")
                .range(0, limits::kSeconds)
                .slider(0, 10)
                .fixed(),
            number("end", &L::end, "When it disappears; 0 is never")
                .label("End (0 is never)")
                .unit("s")
                .range(0, limits::kSeconds)
                .slider(0, 10)
                .fixed(),
            timeScaleParam<L>("Runs its clock faster or slower from its start, with its keys and its end"),
            number("opacity", &L::opacity, "Fades the whole layer").range(0, 1),
            hueParam<L>("Turns the hue of its colours, and those of all inside it; whites and pictures stay"),
            integer("variation", &L::variation, "Picks other random shapes for this layer alone")
                .range(0, 1e6)
                .slider(0, 99)
                .fixed(),
            text("parent", &L::parent, "The id of the group that it belongs to")
                .label("In group")
                .namesLayer(LayerChoice::Group),
            text("seed_from", &L::seedFrom, "The id of a layer whose random shapes it takes")
                .namesLayer(LayerChoice::Any),
            number("fps", &L::fps, "Its clock steps at this rate: 12 is on twos, and 0 every tick")
                .label("Frame rate")
                .range(0, 1000)
                .slider(0, 60)
                .fixed()),
        group(kGroupSettingsGroup,
              toggle("isolate", &L::isolate, "Draws the group apart, and fades it as one picture")),
        group(kStrikeSettingsGroup,
              choice("blend", &L::blend, {"add", "max", "isolated"},
                     "How strokes combine: summed, the brightest, or the brightest within each strike"),
              number("trail", &L::trail, "Half-life of the afterglow, which replaces life; 0 is none")
                  .unit("s")
                  .range(0, limits::kTrailHalfLife)
                  .slider(0, 1)
                  .fixed()),
        group(
            kCastLightGroup,
            toggle("casts_light", &L::castsLight, "Shines on every lantern layer whose lighting is radiance"),
            number("cast_strength", &L::castStrength, "Multiplies the light that it casts")
                .when("casts_light", {true})
                .range(0, 100)
                .slider(0, 4)
                .fixed()),
        group(kSpaceGroup, choice("space", &L::space, {"canvas", "layer", "world"},
                                  "Where particles, ribbons and a trail's strikes stay once born: on the "
                                  "canvas, moving with the layer, or in a game's world"))));
    return table;
}

const ParamTable<LayerTransform>& transformTable() noexcept {
    using T = LayerTransform;
    static const ParamTable<T> table(
        group("Transform", offset("offset", &T::offset, "Moves it").unit("px"),
              number("rotation", &T::rotation, "Turns it clockwise about its pivot")
                  .unit("°")
                  .range(-1e7, 1e7)
                  .slider(-180, 180),
              offset("scale", &T::scale, "Stretches it from its pivot; a negative one mirrors it")
                  .range(-1000, 1000)
                  .slider(-4, 4),
              point("pivot", &T::pivot, "The point that stays, and that lands on a trigger's strike")));
    return table;
}

const ParamTable<Trigger>& triggerTable() noexcept {
    static const ParamTable<Trigger> table(
        group("Trigger",
              text("layer", &Trigger::layer, "It plays once for each strike of the layer with this id")
                  .label("On a strike of")
                  .namesLayer(),
              choice("at", &Trigger::at, {"from", "to"}, "The end of the strike that its pivot lands on")
                  .label("At its end")
                  .unless("layer", ""),
              number("delay", &Trigger::delay, "How long after the strike it begins")
                  .unless("layer", "")
                  .unit("s")
                  .range(0, limits::kSeconds)
                  .slider(0, 2)
                  .fixed(),
              toggle("restrikes", &Trigger::restrikes, "It plays for a flash's later strokes too")
                  .unless("layer", "")));
    return table;
}

const ParamTable<Mask>& maskTable() noexcept {
    static const ParamTable<Mask> table(group(
        "Mask",
        text("layer", &Mask::layer, "It shows only where the layer or group with this id does")
            .label("Masked by")
            .namesLayer(LayerChoice::Any),
        choice("mode", &Mask::mode, {"alpha", "luma"}, "Whether the mask's opacity counts, or its brightness")
            .unless("layer", ""),
        toggle("invert", &Mask::invert, "It shows only where the mask does not").unless("layer", "")));
    return table;
}

const ParamTable<Filter>& filterTable() noexcept {
    static const ParamTable<Filter> table(params(
        file("file", &Filter::file, FileType::Shader, "An ISF shader, such as builtin:filters/blur.fs"),
        toggle("enabled", &Filter::enabled, "Whether the filter runs")));
    return table;
}

std::string filterValuesPath(std::size_t filter) {
    return fmt::format("filters.{}.values", filter);
}

bool isShaderTrack(std::string_view path) {
    return path.starts_with("values.") ||
           (path.starts_with("filters.") && path.find(".values.") != std::string_view::npos);
}

Assets Scene::assets() const {
    Assets assets(host.value, folder);
    assets.packed = files;
    return assets;
}

Transform LayerTransform::matrix() const {
    const glm::vec2 turn = heading(toRadians(std::fmod(rotation, 360.0f)));
    Transform result{turn * scale.x, perpendicular(turn) * scale.y};
    result.origin = offset + (pivot - result.ofOffset(pivot));
    return result;
}

std::optional<std::size_t> Scene::indexOf(std::string_view id) const {
    const auto found = std::ranges::find(layers, id, &Layer::id);
    return id.empty() || found == layers.end() ? std::nullopt
                                               : std::optional<std::size_t>(found - layers.begin());
}

Layer makeLayer(const Effect& effect, glm::vec2 canvas) {
    const auto [blend, trail] = effect.info.as<kinds::Lightning>();
    return {.effect = &effect,
            .settings = {.blend = blend, .trail = trail},
            .transform = {.pivot = canvas / 2.0f},
            .params = defaultRecord(effect.schema, canvas)};
}

void forEachValue(Layer& layer, const LeafVisitor& visit) {
    forEachSetting(layerTable(), layer.settings, "", visit);
    forEachSetting(transformTable(), layer.transform, "transform", visit);
    forEachSetting(triggerTable(), layer.on, "on", visit);
    forEachSetting(maskTable(), layer.mask, "mask", visit);
    forEachLeaf(layer.effect->schema, layer.params, visit);
    forEachLeaf(layer.values.schema(), layer.values.record, visit, kValuesPath);
    forEachFilterValue(layer.filters, visit);
}

void forEachValue(Scene& scene, const LeafVisitor& visit) {
    forEachSetting(postTable(), scene.post, "post", visit);
    for (Input& input : scene.inputs) visit(childPath("inputs", input.name), input.describe(), input.value);
    forEachFilterValue(scene.filters, visit);
}

void forEachTrackTarget(Layer layer, const RowVisitor& visit) {
    forEachValue(layer, [&](const std::string& path, const ParamInfo& param, Value&) { visit(path, param); });
}

void forEachTrackTarget(const Scene& scene, const RowVisitor& visit) {
    Scene own{.inputs = scene.inputs, .filters = scene.filters};
    forEachValue(own, [&](const std::string& path, const ParamInfo& param, Value&) { visit(path, param); });
}

void forEachLayerReference(Layer& layer, const std::function<void(std::string& id)>& visit) {
    forEachValue(layer, [&](const std::string&, const ParamInfo& param, Value& value) {
        if (param.namesLayer) visit(std::get<std::string>(value));
    });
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

void forEachShader(const Scene& scene,
                   const std::function<void(const std::string&, const ShaderValues&)>& visit) {
    for (const Filter& filter : scene.filters) visit(filter.file, filter.values);
    for (const Layer& layer : scene.layers) {
        if (layer.effect->info.plain().runsShader)
            visit(std::get<std::string>(layer.params.values.front()), layer.values);
        for (const Filter& filter : layer.filters) visit(filter.file, filter.values);
    }
}

ShaderCache shadersOf(const Scene& scene) {
    ShaderCache cache;
    forEachShader(scene, [&](const std::string&, const ShaderValues& values) {
        if (values.shader) cache[values.shader->name] = values.shader;
    });
    return cache;
}

void forEachFileValue(Scene& scene, const std::function<void(std::string&, FileType)>& visit) {
    const auto visitIfFile = [&](const std::string&, const ParamInfo& param, Value& value) {
        if (param.kind == Kind::File) visit(std::get<std::string>(value), param.fileType);
    };
    for (Skin& skin : scene.skins) {
        for (Override& change : skin.changes) {
            std::optional<Property> set = changedValue(scene, change);
            if (!set || set->info.kind != Kind::File) continue;
            visitIfFile(change.path, set->info, set->value);
            change = changeTo(change.path, set->info, set->value);
        }
    }
    visit(scene.exporting.paletteImage, FileType::Palette);
    for (Deliverable& output : scene.outputs) visit(output.settings.paletteImage, FileType::Palette);
    forEachValue(scene, visitIfFile);
    for (Layer& layer : scene.layers) forEachValue(layer, visitIfFile);
}

void forEachFile(Scene& scene, const std::function<void(std::string& name)>& visit) {
    forEachFileValue(scene, [&](std::string& name, FileType) {
        if (isOnDisk(name)) visit(name);
    });
}

std::vector<std::filesystem::path> filesOnDisk(Scene scene) {
    std::vector<std::filesystem::path> paths;
    const PictureLibraries* pictures = scene.assets().host().pictures;
    const auto add = [&](const std::string& name) {
        if (!isOnDisk(name)) return;
        paths.push_back(fileIn(scene.folder, name));
        if (pictures == nullptr || pictures->filesLinkedFrom == nullptr) return;
        std::ranges::move(pictures->filesLinkedFrom(paths.back()), std::back_inserter(paths));
    };
    const Assets assets = scene.assets();
    forEachFileValue(scene, [&](const std::string& name, FileType type) {
        add(name);
        if (type == FileType::Sheet) std::ranges::for_each(filesOfSheet(name, assets), add);
    });
    for (const auto& [name, shader] : shadersOf(scene)) {
        add(shader->vertexName());
        for (const ShaderFile::Import& import : shader->imports) add(shader->beside(import.path));
    }
    return paths;
}

}  // namespace arclight
