#include "app/export/products.hpp"

#include <array>

#include "app/export/option_rules.hpp"
#include "app/export/plan.hpp"
#include "effects/kit/json/names.hpp"
#include "gfx/base/files.hpp"

namespace arclight {
namespace {

/// In canvas pixels.
glm::vec2 frameOf(const Scene& scene) {
    const glm::ivec2 crop = scene.exporting.crop;
    return crop.x == 0 || crop.y == 0 ? scene.settings.canvas : glm::min(crop, scene.settings.canvas);
}

/// The canvas's size, or as much smaller as lets all the frames share one page in that many columns.
glm::ivec2 sizeForPage(const Scene& scene, int columns, int padding) {
    const ExportSettings& settings = scene.exporting;
    const glm::vec2 canvas = scene.settings.canvas;
    const glm::vec2 frame = frameOf(scene);
    const int room = std::max(settings.pageSize / columns - 2 * padding - 1, 1);
    const float scale = static_cast<float>(room) / std::max(frame.x, frame.y);
    return scale >= 1 ? glm::ivec2(0) : glm::max(glm::ivec2(canvas * scale) / 4 * 4, 4);
}

}  // namespace

Product productOf(const std::filesystem::path& file, const ExportSettings& settings) {
    const std::string ending = foldName(toText(file.extension()));
    if (ending == ".json") return Product::PackedPreset;
    for (const Product product : {Product::LiveEffect, Product::WebPage}) {
        if (ending == endingOf(product)) return product;
    }
    try {
        return productOf(Destination(file), settings);
    } catch (const InputError& error) {
        throw InputError(error.what() + std::string("; or for no pictures .html, .arclight or .json"));
    }
}

std::string_view endingOf(Product product) {
    constexpr std::array kEndings{"-sheet.png", ".png", "_%04d.png", ".exr",  "_%04d.exr",   ".gif", ".mp4",
                                  ".webm",      ".mov", ".arclight", ".html", "-packed.json"};
    return kEndings.at(static_cast<std::size_t>(product));
}

Scene forProduct(Scene scene, Product product) {
    ExportSettings& settings = scene.exporting;
    settings.sheet = product == Product::Sheet;
    // The rows that `matters` hides cannot be seen to contradict anything.
    dropUnusable(settings, product);
    if (!settings.sheet) settings.godot = GodotVersion::None;
    if (settings.columns > 0) settings.trim = settings.powerOfTwo = false;
    return scene;
}

bool matters(const ParamInfo& row, Product product, const ExportSettings& settings) {
    return row.key != "sheet" && whyUnused(row, product, settings).empty();
}

float fittingEdgeFade(const Scene& scene) {
    const glm::vec2 frame = frameOf(scene);
    return std::ceil(std::min(frame.x, frame.y) / 4);
}

void fadeEdges(Scene& scene) {
    scene.exporting.edgeFade = fittingEdgeFade(scene);
    scene.exporting.edgeShape = EdgeShape::Round;
}

Product applyReadySettings(Scene& scene, Target target) {
    ExportSettings& settings = scene.exporting;
    const ExportSettings plain;
    settings.sheet = target != Target::Video;
    settings.alpha = settings.sheet ? AlphaMode::Straight : AlphaMode::Opaque;
    settings.fps = settings.sheet ? 30 : 60;
    settings.size = plain.size;
    settings.edgeFade = plain.edgeFade;
    settings.edgeShape = plain.edgeShape;
    if (!settings.sheet) return Product::Mp4;

    fadeEdges(scene);
    const auto frames = static_cast<double>(FrameClock(scene, settings.fps, true).count());
    const auto columns = static_cast<int>(std::ceil(std::sqrt(frames)));
    settings.columns = target == Target::Unity ? columns : 0;
    settings.trim = target != Target::Unity;
    settings.powerOfTwo = false;
    settings.padding = plain.padding;
    settings.pageSize = target == Target::Web ? 2048 : 4096;
    settings.godot = target == Target::Godot ? GodotVersion::Four : GodotVersion::None;
    settings.size = sizeForPage(scene, columns, settings.columns > 0 ? 0 : settings.padding);
    return Product::Sheet;
}

}  // namespace arclight
