#include "app/export/option_rules.hpp"

#include <map>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "effects/player/framing.hpp"
#include "gfx/base/error.hpp"

namespace arclight {
namespace {

bool isAmong(const ParamInfo& row, std::initializer_list<std::string_view> keys) {
    return std::ranges::count(keys, row.key) > 0;
}

std::string_view whyPageCannot(const ParamInfo& row, const ExportSettings& settings) {
    if (isAmong(row, {"time", "preroll"})) return "a page plays from the start";
    if (row.key == "fps") return "a page plays at the rate of its screen";
    if (isAmong(row, {"motion_blur", "motion_samples", "long_exposure"}))
        return "a page draws each frame once";
    if (row.key == "seeds" && settings.seeds.size() > 1) return "a page plays one seed";
    if (isAmong(row, {"crop", "crop_at", "fit"})) return "a page shows the whole canvas";
    if (row.key == "supersample" && !isPixelArt(settings))
        return "a page draws at the resolution of its screen, and supersamples only pixel art";
    return {};
}

std::string_view whyFormatCannot(const ParamInfo& row, Product product, const ExportSettings& settings) {
    if (product == Product::LiveEffect || product == Product::PackedPreset)
        return row.key == "pivot" ? std::string_view() : "a packed effect is drawn by the game";
    if (row.group == kSheetGroup && product != Product::Sheet && product != Product::PngStill)
        return "a sheet is written to one .png name, with no %d in it";
    if (row.key == "repeat" && product != Product::Gif) return "only a GIF repeats by itself";
    if (row.key == "alpha" && product == Product::Mp4)
        return "MP4 has no alpha; WebM, MOV, GIF, PNG and EXR have";
    if (row.group == kPixelArtGroup && row.key != "pixel_size" &&
        (product == Product::ExrStill || product == Product::ExrSequence))
        return "EXR keeps the light as it is, with no palette, cut-off, outline or hard edges";
    return product == Product::WebPage ? whyPageCannot(row, settings) : std::string_view();
}

/// For a row that the format could use, with other settings. A saved one waits for those, and gets no notice.
std::string_view whyIdle(const ParamInfo& row, Product product, const ExportSettings& settings) {
    if (row.group == kSheetGroup && row.key != "sheet" && product == Product::PngStill)
        return "it is for a sheet; add --sheet";
    if (isAmong(row, {"padding", "page_size"}) && settings.columns > 0)
        return "columns makes one page, with no padding; add --columns 0";
    // A loop snaps to whole frames, which shows in its stills too.
    if (isStill(product) &&
        (row.key == "play_once" || (row.key == "fps" && !settings.loop && settings.motionBlur == 0)))
        return "a still is one frame; put %04d in its name for a sequence";
    if (row.key == "repeat" && settings.playOnce)
        return "a GIF that plays once does not repeat; add --no-play-once";
    if (row.key == "preroll" && settings.loop) return "a loop has built up already; add --no-loop";
    if (row.key == "motion_blur" && settings.longExposure > 0)
        return "a long exposure sets the shutter; add --long-exposure 0";
    if (row.key == "motion_samples" && settings.motionBlur == 0) return "it needs --motion-blur";
    if (row.key == "edge_shape" && settings.edgeFade == 0) return "it needs --edge-fade";
    const bool cuts = hasHardEdges(settings) || settings.alphaCutoff > 0 ||
                      (product == Product::Gif && settings.alpha != AlphaMode::Opaque);
    if (row.key == "pattern_dither" && !cuts && settings.palette.empty() && settings.paletteImage.empty())
        return "it needs a palette, a cut-off or hard edges";
    return {};
}

}  // namespace

Product productOf(const Destination& destination, const ExportSettings& settings) {
    switch (destination.format()) {
        case FileFormat::Png: break;
        case FileFormat::Exr: return destination.isSequence() ? Product::ExrSequence : Product::ExrStill;
        case FileFormat::Gif: return Product::Gif;
        case FileFormat::Mp4: return Product::Mp4;
        case FileFormat::WebM: return Product::WebM;
        case FileFormat::Mov: return Product::Mov;
    }
    if (destination.isSequence()) return Product::PngSequence;
    return settings.sheet ? Product::Sheet : Product::PngStill;
}

bool isStill(Product product) {
    return product == Product::PngStill || product == Product::ExrStill;
}

std::string_view whyUnused(const ParamInfo& row, Product product, const ExportSettings& settings) {
    const std::string_view reason = whyFormatCannot(row, product, settings);
    return reason.empty() ? whyIdle(row, product, settings) : reason;
}

Notices dropUnusable(ExportSettings& settings, Product product) {
    const Record plain = exportTable().pack({});
    Record kept = exportTable().pack(settings);
    std::map<std::string_view, std::vector<std::string>> pathsByReason;
    for (std::size_t i = 0; i < kept.values.size(); ++i) {
        const ParamInfo& row = exportTable().schema()[i];
        const std::string_view reason = whyFormatCannot(row, product, settings);
        if (reason.empty() || kept.values[i] == plain.values[i]) continue;
        kept.values[i] = plain.values[i];
        // The pivot is a fact about the effect, which every export inherits.
        if (row.key != "pivot") pathsByReason[reason].push_back(childPath("export", row.key));
    }
    exportTable().unpack(kept, settings);

    const Cure reset{"Reset them", [product](Scene& scene) { dropUnusable(scene.exporting, product); }};
    Notices notices;
    notices.reserve(pathsByReason.size());
    for (const auto& [reason, paths] : pathsByReason)
        notices.emplace_back(fmt::format("{}: not used, as {}", fmt::join(paths, ", "), reason), reset);
    return notices;
}

void refuseTwoEndings(const ExportSettings& settings) {
    if (settings.loop && settings.playOnce)
        throw InputError("an animation cannot both loop and play once; turn one off");
}

}  // namespace arclight
