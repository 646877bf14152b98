#pragma once

#include <filesystem>

#include "effects/kit/effect.hpp"
#include "effects/kit/space.hpp"
#include "effects/scene/animation.hpp"
#include "effects/scene/delivery.hpp"
#include "effects/scene/shader/shader_file.hpp"
#include "effects/scene/uncompared.hpp"
#include "gfx/base/transform.hpp"
#include "gfx/frame/frame.hpp"

// A preset in memory: a Scene, its layers, and their settings.

namespace arclight {

/// What every layer has, whatever its effect.
struct LayerSettings {
    std::string name;
    bool enabled = true;
    bool visible = true;
    bool guide = false;
    bool locked = false;
    double start = 0;
    double end = 0;  ///< 0 means that the layer never ends.
    double timeScale = 1;
    float opacity = 1;
    float hue = 0;
    bool isolate = false;
    int variation = 0;
    std::string parent;
    std::string seedFrom;
    double fps = 0;  ///< 0 means that the layer updates on every tick.
    StrokeBlend blend = StrokeBlend::Add;
    double trail = 0;
    bool castsLight = false;
    float castStrength = 1;
    Space space = Space::Canvas;

    /// `fps` with a lower limit, so that one step is never longer than any trail or strike looks back. Use it
    /// only when `fps` is above 0.
    [[nodiscard]] double frameRate() const { return std::max(fps, 0.01); }

    bool operator==(const LayerSettings&) const = default;
};

/// The one track that belongs to a layer's settings and not to its effect.
constexpr std::string_view kOpacityTrack = "opacity";
/// The track paths of two more values that every layer has.
constexpr const char* kOffsetTrack = "transform.offset";
constexpr const char* kTriggerPath = "on.layer";

/// The heading of the layer settings that only lightning effects use.
constexpr const char* kStrikeSettingsGroup = "Lightning";
/// The heading of the layer settings that both lightning and emitters use.
constexpr const char* kCastLightGroup = "Cast light";
/// The heading of the layer settings that only emitters, ribbons and trails use.
constexpr const char* kSpaceGroup = "Particles and trails";
/// The heading of the layer settings that only groups use.
constexpr const char* kGroupSettingsGroup = "Group";

/// Places what a layer draws within its group, or on the canvas.
struct LayerTransform {
    glm::vec2 offset{0};
    float rotation = 0;
    glm::vec2 scale{1};
    glm::vec2 pivot = kDefaultCanvas / 2.0f;

    [[nodiscard]] Transform matrix() const;

    bool operator==(const LayerTransform&) const = default;
};

/// The rows of transformTable.
enum TransformRow : std::size_t { kOffsetRow, kRotationRow, kScaleRow, kPivotRow, kTransformRows };

/// Makes a layer play once for each strike of another.
struct Trigger {
    enum class End { From, To };

    std::string layer;  ///< The id of the layer whose strikes fire it. Empty means no trigger.
    End at = End::To;
    double delay = 0;
    bool restrikes = false;

    bool operator==(const Trigger&) const = default;
};

/// Makes a layer or a group show only where another does.
struct Mask {
    std::string layer;  ///< The id of that other layer. Empty means no mask.
    MaskMode mode = MaskMode::Alpha;
    bool invert = false;

    bool operator==(const Mask&) const = default;
};

/// A shader that runs on the picture of a layer, a group or the scene.
struct Filter {
    std::string file;
    bool enabled = true;
    ShaderValues values;
    UnknownKeys unknown;

    bool operator==(const Filter&) const = default;
};

/// The prefix of the track paths of a filter's values, such as "filters.0.values".
std::string filterValuesPath(std::size_t filter);
/// The prefix of the track paths of the shader that a layer's effect runs.
constexpr const char* kValuesPath = "values";
/// Whether a track path names a shader's value, in a filter or in a layer's effect.
bool isShaderTrack(std::string_view path);

/// One use of an effect in a scene, with its parameters, settings, filters and animation.
struct Layer : Animation {
    const Effect* effect = nullptr;
    std::string id;  ///< Unique in its scene. It keys the layer's random streams.
    LayerSettings settings;
    LayerTransform transform;
    Trigger on;
    Mask mask;
    Record params;
    ShaderValues values;  ///< Used only if its effect `runsShader`.
    std::vector<Filter> filters;
    UnknownKeys unknown;
    UnknownKeys unknownTransform;
    UnknownKeys unknownTrigger;
    UnknownKeys unknownMask;
    /// The rows with variants that the preset's file left out. When `--set` picks another variant, these rows
    /// take that variant's default.
    Uncompared<std::vector<std::size_t>> leftOut;

    [[nodiscard]] const std::string& label() const { return settings.name.empty() ? id : settings.name; }

    [[nodiscard]] bool trailed() const { return settings.trail > 0 && effect->info.isLightning(); }
    /// Whether what it has given birth to stays behind, as particles, ribbons and a trail's strikes do.
    [[nodiscard]] bool leavesBehind() const {
        return trailed() || effect->info.isEmitter() || effect->info.isSweep();
    }
    [[nodiscard]] bool isolated() const { return settings.isolate && effect->info.isGroup(); }
    /// Whether it may be drawn on a picture of its own, which is then laid on the rest.
    [[nodiscard]] bool drawnApart() const { return !filters.empty() || !mask.layer.empty() || isolated(); }
    /// Its `space`, if that has any effect.
    [[nodiscard]] Space space() const {
        return settings.space != Space::Canvas && leavesBehind() ? settings.space : Space::Canvas;
    }

    bool operator==(const Layer&) const = default;
};

/// The values at the top level of a preset.
struct SceneSettings {
    glm::ivec2 canvas = kDefaultCanvas;
    std::uint32_t seed = 1;
    double duration = 2;
    double timeScale = 1;
    float hue = 0;
    double poster = 0;
    bool smoothTime = false;
    std::string category;
    std::string description;

    bool operator==(const SceneSettings&) const = default;
};

struct PresetSource;

/// A preset in memory. Its parts refer to each other by name; SceneGraph looks those names up.
struct Scene : Animation {
    SceneSettings settings;
    Post post;
    ExportSettings exporting;
    std::vector<Skin> skins;  ///< Sorted by name.
    std::vector<Deliverable> outputs;
    std::vector<Input> inputs;
    std::vector<Filter> filters;
    std::vector<Layer> layers;
    PackedFiles files;
    std::filesystem::path folder;  ///< The folder that its files' relative paths start from.
    Uncompared<HostPtr> host;      ///< The host that reads those files, and has its effects.
    UnknownKeys unknown;
    UnknownKeys unknownPost;
    UnknownKeys unknownExport;
    /// The text that it was read from, whose layout and comments saving keeps. Null if there is none.
    Uncompared<std::shared_ptr<const PresetSource>> source;

    [[nodiscard]] std::optional<std::size_t> indexOf(std::string_view id) const;

    [[nodiscard]] Assets assets() const;
    bool operator==(const Scene&) const = default;
};

/// A preset's file as it was opened.
struct PresetSource {
    std::string text;
    Scene scene;  ///< What was read from the text.
};

const ParamTable<SceneSettings>& sceneTable() noexcept;
const ParamTable<Post>& postTable() noexcept;
const ParamTable<LayerSettings>& layerTable() noexcept;
const ParamTable<LayerTransform>& transformTable() noexcept;
const ParamTable<Trigger>& triggerTable() noexcept;
const ParamTable<Mask>& maskTable() noexcept;
const ParamTable<Filter>& filterTable() noexcept;

/// A layer of `effect` at its defaults, still without an id.
Layer makeLayer(const Effect& effect, glm::vec2 canvas);

/// Visits every value of the layer or of the scene itself, by its track path. `visit` may change them.
void forEachValue(Layer& layer, const LeafVisitor& visit);
void forEachValue(Scene& scene, const LeafVisitor& visit);

/// Like `forEachValue`, but visits only the rows. An input's row is valid only during its visit.
using RowVisitor = std::function<void(const std::string& path, const ParamInfo&)>;
void forEachTrackTarget(Layer layer, const RowVisitor& visit);
void forEachTrackTarget(const Scene& scene, const RowVisitor& visit);

/// Visits each of the layer's values that is another layer's id, or empty.
void forEachLayerReference(Layer& layer, const std::function<void(std::string& id)>& visit);

/// Gives each layer that has no id the first free "<effect>-<n>", counting from 1.
void assignIds(Scene& scene);

/// Returns the scene with its guide layers turned off.
Scene withoutGuides(Scene scene);

/// Visits every shader of the layers and the filters, with the file name that the scene gives for it.
void forEachShader(const Scene& scene,
                   const std::function<void(const std::string& file, const ShaderValues&)>& visit);
/// The shaders that the scene has loaded.
ShaderCache shadersOf(const Scene& scene);

/// Visits every value that names a file, empty ones too, and those in its outputs and skins.
void forEachFileValue(Scene& scene, const std::function<void(std::string& name, FileType type)>& visit);
/// Every file on disk that the scene reads, including those that its shaders, sheets and pictures refer to.
std::vector<std::filesystem::path> filesOnDisk(Scene scene);
/// Visits the name of every file on disk that the scene names.
void forEachFile(Scene& scene, const std::function<void(std::string& name)>& visit);

}  // namespace arclight
