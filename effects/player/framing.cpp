#include "effects/player/framing.hpp"

#include <fmt/format.h>
#include <glm/common.hpp>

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
        .width = {settings.tile == Tiling::X ? 0 : settings.edgeFade, settings.edgeFade}};
}

std::vector<Color> paletteOf(const Scene& scene) try {
    std::vector<Color> colors;
    colors.reserve(kMostPaletteColors);
    for (const ExportSettings::Swatch& swatch : scene.exporting.palette) colors.push_back(swatch.color);
    const TextureDataPtr art = scene.assets().image(scene.exporting.paletteImage);
    if (!art) return colors;

    for (int i = 0; i < art->size().x * art->size().y; ++i) {
        const glm::vec4 texel = glm::round(art->texelAt({i % art->size().x, i / art->size().x}) * 255.0f);
        const Color color = Color(texel) / 255.0f;
        if (texel.a < 255 || std::ranges::find(colors, color) != colors.end()) continue;
        if (colors.size() == kMostPaletteColors) {
            throw InputError(fmt::format("the palette passes the limit of {} colours", kMostPaletteColors));
        }
        colors.push_back(color);
    }
    if (colors.empty()) throw InputError("the picture has no opaque pixel to take a colour from");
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

bool isPixelArt(const ExportSettings& settings) {
    return settings.pixelSize > 1 || settings.hardEdges || settings.alphaCutoff > 0 ||
           !settings.palette.empty() || !settings.paletteImage.empty();
}

OutputSettings outputSettingsOf(const Scene& scene) {
    const ExportSettings& settings = scene.exporting;
    return {.size = (exportSize(scene) + settings.pixelSize - 1) / settings.pixelSize,
            .supersample = settings.supersample,
            .alpha = settings.alpha,
            .edgeFade = edgeFadeOf(scene),
            .alphaCutoff =
                settings.hardEdges && settings.alphaCutoff == 0 ? kHardEdgeCutoff : settings.alphaCutoff,
            .hardEdges = settings.hardEdges,
            .palette = paletteOf(scene),
            .patternDither = settings.patternDither};
}

}  // namespace arclight
