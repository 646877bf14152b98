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

void suitFormat(ExportSettings& settings, FileFormat format, Notices& notices) {
    using E = ExportSettings;
    if (format == FileFormat::Gif && settings.fps > kFastestGif) {
        settings.fps = kFastestGif;
        notices.emplace_back("the GIF runs at 50 fps, as browsers slow down faster ones",
                             setting("Use 50 fps", &E::fps, kFastestGif));
    }
    if (format == FileFormat::Gif && settings.alpha != AlphaMode::Opaque && !hasHardEdges(settings)) {
        settings.hardEdges = true;
        notices.emplace_back("GIF has no partial alpha, so it gets hard edges, and glow gets a dark fringe",
                             setting("Put it on black", &E::alpha, AlphaMode::Opaque));
    }
    if (format == FileFormat::Exr && settings.alpha == AlphaMode::Straight) {
        settings.alpha = AlphaMode::Premultiplied;
        notices.emplace_back("the EXR is premultiplied, as OpenEXR defines its colour to be",
                             setting("Use premultiplied", &E::alpha, AlphaMode::Premultiplied));
    }
    if ((format == FileFormat::WebM || format == FileFormat::Mov) &&
        settings.alpha == AlphaMode::Premultiplied) {
        notices.emplace_back(
            "players read a video's alpha as straight, so premultiplied glow will look too dark; use "
            "straight alpha",
            setting("Use straight alpha", &E::alpha, AlphaMode::Straight));
    }
}

void checkTile(const Scene& scene, Notices& notices) {
    const glm::ivec2 size = exportSize(scene);
    if (cropArea(scene).size().x == size.x && letterbox(scene.settings.canvas, size).size().x == size.x)
        return;
    const auto useWholeWidth = [](Scene& cured) {
        ExportSettings& settings = cured.exporting;
        settings.cropAt.x = 0;
        if (settings.crop.x > 0) settings.crop.x = cured.settings.canvas.x;
        if (settings.size.x > 0 && settings.size.y > 0)
            settings.size = letterbox(cured.settings.canvas, settings.size).size();
    };
    notices.emplace_back(
        "a tile is the canvas's whole width, so with this crop or size its sides do not meet",
        Cure{"Use the whole width", useWholeWidth});
}

void checkLoop(const Scene& scene, Notices& notices) {
    const FrameClock clock(scene, scene.exporting.fps, true);
    const double seconds = static_cast<double>(clock.count()) / clock.fps();
    if (std::abs(seconds - scene.settings.duration) <= 1e-6) return;
    notices.emplace_back(
        fmt::format("the loop snaps to {} whole frames, which last {:.5g} s", clock.count(), seconds),
        Cure{"Use that duration", [seconds](Scene& cured) { cured.settings.duration = seconds; }});
}

}  // namespace

bool isAnimated(const Scene& scene, const Destination& destination) {
    return scene.exporting.sheet || destination.isSequence() || destination.isVideo();
}

std::optional<Notice> paddingNotice(const Scene& scene, const Destination& destination, glm::ivec2 size) {
    const glm::ivec2 even = size + size % 2;
    if (destination.format() != FileFormat::Mp4 || size == even) return std::nullopt;
    Notice notice(
        fmt::format("H.264 needs even sides, so {}x{} is padded to {}x{}", size.x, size.y, even.x, even.y));
    if (size == exportSize(scene)) notice.cure = setting("Use that size", &ExportSettings::size, even);
    return notice;
}

Rect framedArea(const Scene& scene) {
    return cropArea(scene).within(letterbox(scene.settings.canvas, exportSize(scene)));
}

Scene adapted(const Scene& original, const Destination& destination, Notices& notices) {
    Scene scene = withoutGuides(original);
    scene.skins.clear();
    scene.outputs.clear();
    ExportSettings& settings = scene.exporting;
    std::ranges::move(dropUnusable(settings, productOf(destination, settings)), std::back_inserter(notices));
    refuseMismatches(settings, destination);
    suitFormat(settings, destination.format(), notices);
    if (settings.playOnce) settings.repeat = false;
    if (settings.motionBlur > 0) scene.settings.smoothTime = true;
    if (settings.tile == Tiling::X) checkTile(scene, notices);
    if (settings.loop && isAnimated(scene, destination)) checkLoop(scene, notices);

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
