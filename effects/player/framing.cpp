#include "effects/player/framing.hpp"

#include <glm/common.hpp>

#include "effects/scene/palette_file.hpp"
#include "effects/scene/preset/preset.hpp"
#include "gfx/base/error.hpp"

namespace arclight {
namespace {

constexpr float kHardEdgeCutoff = 0.25f;

EdgeFade edgeFadeOf(const Scene& scene) {
    const ExportSettings& settings = scene.exporting;
    const glm::ivec2 canvas = scene.settings.canvas;
    return {
        .low = settings.cropAt,
        .high = settings.crop == glm::ivec2(0) ? canvas : glm::min(settings.cropAt + settings.crop, canvas),
        .width = {settings.tile == Tiling::X ? 0 : settings.edgeFade, settings.edgeFade},
        .shape = settings.edgeShape};
}

/// Cleaning must see inside each pixel. A large picture gets fewer samples, so that its cost is bounded.
int samplesToClean(glm::ivec2 size) {
    constexpr int kLongestSide = 1280;
    return std::clamp(kLongestSide / std::max(size.x, size.y), 1, 8);
}

std::vector<Color> paletteOf(const Scene& scene) try {
    std::vector<Color> colors;
    colors.reserve(kMostPaletteColors);
    for (const ExportSettings::Swatch& swatch : scene.exporting.palette)
        colors.push_back(hueTurned(swatch.color, scene.settings.hue));
    addPaletteColors(scene.exporting.paletteImage, scene.assets(), colors);
    return colors;
} catch (const InputError& error) {
    throw InputError(Note{"export.palette_image", error.what()}.text());
}

}  // namespace

glm::ivec2 exportSize(const Scene& scene) {
    const glm::ivec2 asked = scene.exporting.size;
    const glm::vec2 canvas = scene.settings.canvas;
    if (asked.x > 0 && asked.y > 0) return asked;
    // A side that is left at 0 follows the other.
    const glm::vec2 scales = glm::vec2(asked) / canvas;
    const float scale = std::max(scales.x, scales.y);
    return glm::clamp(glm::ivec2(glm::round(canvas * (scale > 0 ? scale : 1))), 1, limits::kCanvasSide);
}

bool cleansPixels(const ExportSettings& settings) {
    return settings.pixelCleanup || settings.pixelOutline;
}

bool hasHardEdges(const ExportSettings& settings) {
    return settings.hardEdges || cleansPixels(settings);
}

bool isPixelArt(const ExportSettings& settings) {
    return settings.pixelSize > 1 || hasHardEdges(settings) || settings.alphaCutoff > 0 ||
           !settings.palette.empty() || !settings.paletteImage.empty();
}

OutputSettings outputSettingsOf(const Scene& scene) {
    const ExportSettings& settings = scene.exporting;
    const glm::ivec2 size = (exportSize(scene) + settings.pixelSize - 1) / settings.pixelSize;
    const std::optional<Color>& outline = settings.pixelOutline;
    const bool hard = hasHardEdges(settings);
    return {.size = size,
            .supersample = std::max(settings.supersample, cleansPixels(settings) ? samplesToClean(size) : 1),
            .alpha = settings.alpha,
            .edgeFade = edgeFadeOf(scene),
            .alphaCutoff = hard && settings.alphaCutoff == 0 ? kHardEdgeCutoff : settings.alphaCutoff,
            .hardEdges = hard,
            .palette = paletteOf(scene),
            .patternDither = settings.patternDither,
            .cleansPixels = cleansPixels(settings),
            .pixelOutline = outline ? std::optional(hueTurned(*outline, scene.settings.hue)) : std::nullopt,
            .tiles = settings.tile == Tiling::X};
}

}  // namespace arclight
