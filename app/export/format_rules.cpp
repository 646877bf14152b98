#include "app/export/format_rules.hpp"

#include <fmt/format.h>

#include "app/export/option_rules.hpp"
#include "gfx/render/surface.hpp"

namespace arclight {
namespace {

constexpr double kFastestGif = 50;

void refuseMismatches(const ExportSettings& settings, const Destination& destination) {
    if (destination.isVideo() && destination.isSequence())
        throw InputError("only PNG and EXR names take a %d frame number");
    refuseTwoEndings(settings);
    if (settings.sheet && settings.columns > 0 && (settings.trim || settings.powerOfTwo)) {
        throw InputError(fmt::format("columns makes an even grid, which {} would break; turn one off",
                                     settings.trim ? "trim" : "power_of_two"));
    }
    if (settings.godot != GodotVersion::None && !settings.sheet)
        throw InputError("a Godot resource needs a sheet");
}

}  // namespace

bool isAnimated(const Scene& scene, const Destination& destination) {
    return scene.exporting.sheet || destination.isSequence() || destination.isVideo();
}

bool mindsEdges(const ExportSettings& settings) {
    return settings.edgeFade == 0 && (settings.sheet || settings.alpha != AlphaMode::Opaque);
}

Rect framedArea(const Scene& scene) {
    return cropArea(scene).within(letterbox(scene.settings.canvas, exportSize(scene)));
}

Scene adapted(const Scene& original, const Destination& destination, std::vector<std::string>& notices) {
    Scene scene = withoutGuides(original);
    ExportSettings& settings = scene.exporting;
    std::ranges::move(dropUnusable(settings, productOf(destination, settings)), std::back_inserter(notices));
    refuseMismatches(settings, destination);
    if (destination.format() == FileFormat::Gif && settings.fps > kFastestGif) {
        settings.fps = kFastestGif;
        notices.emplace_back("the GIF runs at 50 fps, as browsers slow down faster ones");
    }
    if (destination.format() == FileFormat::Gif && settings.alpha != AlphaMode::Opaque &&
        !std::exchange(settings.hardEdges, true)) {
        notices.emplace_back("GIF has no partial alpha, so it gets hard edges");
    }
    if (destination.format() == FileFormat::Exr && settings.alpha == AlphaMode::Straight) {
        settings.alpha = AlphaMode::Premultiplied;
        notices.emplace_back("the EXR is premultiplied, as OpenEXR defines its colour to be");
    }
    if ((destination.format() == FileFormat::WebM || destination.format() == FileFormat::Mov) &&
        settings.alpha == AlphaMode::Premultiplied) {
        notices.emplace_back(
            "players read a video's alpha as straight, so premultiplied glow will look too dark; use "
            "straight alpha");
    }
    if (settings.playOnce) settings.repeat = false;
    if (settings.tile == Tiling::X) {
        const glm::ivec2 size = exportSize(scene);
        if (cropArea(scene).size().x != size.x || letterbox(scene.settings.canvas, size).size().x != size.x)
            notices.emplace_back(
                "a tile is the canvas's whole width, so with this crop or size its sides do not meet");
    }

    // Twice the same seed would be twice the same file.
    std::ranges::sort(settings.seeds, {}, &ExportSettings::Seed::seed);
    settings.seeds.erase(std::unique(settings.seeds.begin(), settings.seeds.end()), settings.seeds.end());
    if (!settings.seeds.empty()) scene.settings.seed = settings.seeds.front().seed;
    return scene;
}

OutputSettings outputSettingsFor(const Scene& scene, const Destination& destination) {
    OutputSettings settings = outputSettingsOf(scene);
    if (std::max(settings.size.x, settings.size.y) * settings.supersample > limits::kCanvasSide) {
        throw InputError(
            fmt::format("supersampled, the picture passes the limit of {} px a side", limits::kCanvasSide));
    }
    requireMemory(scene, settings);
    settings.hdr = destination.format() == FileFormat::Exr;
    return settings;
}

}  // namespace arclight
