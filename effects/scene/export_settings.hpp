#pragma once

#include <optional>

#include "effects/kit/params/params.hpp"
#include "gfx/frame/output_settings.hpp"

namespace arclight {

enum class GodotVersion { None, Three, Four };

enum class Tiling { None, X };

/// A preset's `export` block. Each value is also a flag of `arclight render`.
struct ExportSettings {
    struct Seed {
        std::uint32_t seed = 1;
        bool operator==(const Seed&) const = default;
    };
    struct Swatch {
        Color color{1};
        bool operator==(const Swatch&) const = default;
    };

    double time = 0;
    double fps = 30;
    bool loop = false;
    bool playOnce = false;
    bool repeat = true;
    double preroll = 0;
    std::vector<Seed> seeds;
    double motionBlur = 0;
    int motionSamples = 32;
    double longExposure = 0;

    glm::ivec2 size{0};
    AlphaMode alpha = AlphaMode::Opaque;
    int supersample = 1;
    glm::ivec2 crop{0};
    glm::ivec2 cropAt{0};
    bool fit = false;
    float edgeFade = 0;
    EdgeShape edgeShape = EdgeShape::Box;
    Tiling tile = Tiling::None;

    bool sheet = false;
    int columns = 0;
    std::optional<glm::vec2> pivot;
    int padding = 2;
    bool trim = false;
    bool powerOfTwo = false;
    int pageSize = 4096;
    GodotVersion godot = GodotVersion::None;

    int pixelSize = 1;
    bool hardEdges = false;
    float alphaCutoff = 0;
    std::vector<Swatch> palette;
    std::string paletteImage;
    bool patternDither = false;
    bool pixelCleanup = false;
    std::optional<Color> pixelOutline;

    bool operator==(const ExportSettings&) const = default;
};

constexpr const char* kSheetGroup = "Sprite sheet";
constexpr const char* kPixelArtGroup = "Pixel art";

const ParamTable<ExportSettings>& exportTable() noexcept;

}  // namespace arclight
