#pragma once

#include <filesystem>

#include "effects/kit/effect.hpp"
#include "effects/kit/keyframes.hpp"
#include "effects/scene/export_settings.hpp"
#include "gfx/draw/frame.hpp"

namespace arclight {

/// What every layer has, whatever its effect.
struct LayerSettings {
    std::string name;
    bool enabled = true;
    bool guide = false;
    double start = 0;
    double end = 0;  ///< 0 is never.
    float opacity = 1;
    int variation = 0;
    StrokeBlend blend = StrokeBlend::Add;
    double trail = 0;
    bool castsLight = false;
    float castStrength = 1;

    bool operator==(const LayerSettings&) const = default;
};

/// The one track that belongs to a layer's settings and not to its effect.
constexpr std::string_view kOpacityTrack = "opacity";

/// Heads the layer settings that only lightning effects use.
constexpr const char* kStrikeSettingsGroup = "Lightning";

struct Layer {
    const Effect* effect = nullptr;
    std::string id;  ///< Unique in its scene. It keys the layer's random streams.
    LayerSettings settings;
    Record params;
    std::vector<Track> tracks;
    UnknownKeys unknown;
    UnknownKeys unknownTracks;

    [[nodiscard]] const std::string& label() const { return settings.name.empty() ? id : settings.name; }

    bool operator==(const Layer&) const = default;
};

struct SceneSettings {
    glm::ivec2 canvas = kDefaultCanvas;
    std::uint32_t seed = 1;
    double duration = 2;

    bool operator==(const SceneSettings&) const = default;
};

/// A preset in memory.
struct Scene {
    SceneSettings settings;
    Post post;
    ExportSettings exporting;
    std::vector<Layer> layers;
    std::filesystem::path folder;  ///< Where its files' paths start from.
    UnknownKeys unknown;
    UnknownKeys unknownPost;
    UnknownKeys unknownExport;

    bool operator==(const Scene&) const = default;
};

const ParamTable<SceneSettings>& sceneTable();
const ParamTable<Post>& postTable();
const ParamTable<LayerSettings>& layerTable();

/// A layer of `effect` at its defaults, still without an id.
Layer makeLayer(const Effect& effect, glm::vec2 canvas);

/// Visits every setting and parameter of the layer, by the path that a track would name it with.
void forEachTrackTarget(const Layer& layer,
                        const std::function<void(const std::string&, const ParamInfo&)>& visit);

/// Visits each of the layer's values that is another layer's id, or empty.
void forEachLayerReference(Layer& layer, const std::function<void(std::string& id)>& visit);

/// Gives each layer that has no id the first free "<effect>-<n>", counting from 1.
void assignIds(Scene& scene);

/// With its guide layers turned off.
Scene withoutGuides(Scene scene);

/// Visits the name of every file on disk that the scene uses.
void forEachFile(Scene& scene, const std::function<void(std::string& name)>& visit);

/// Moves the scene's folder, rewriting relative paths so that they still reach their files.
void rebase(Scene& scene, const std::filesystem::path& folder);

}  // namespace arclight
