#pragma once

#include "effects/scene/scene.hpp"

// A product is a kind of export. The editor offers them in a list, and the command line works the product out
// from the output's name and the flags.
namespace arclight {

enum class Product {
    Sheet,
    PngStill,
    PngSequence,
    ExrStill,
    ExrSequence,
    Gif,
    Mp4,
    WebM,
    Mov,
    LiveEffect,
    WebPage,
    PackedPreset
};

/// The product that a file's name asks for. Throws InputError for an unknown ending.
Product productOf(const std::filesystem::path& file, const ExportSettings& settings);

/// Whether it is made of frames that are drawn here, and not in a game or a browser.
constexpr bool isPictures(Product product) {
    return product < Product::LiveEffect;
}

/// What to add to a document's name to name the exported file, such as "_%04d.png".
std::string_view endingOf(Product product);

/// The scene as it is exported for that product.
Scene forProduct(Scene scene, Product product);

/// Whether to show `row` of the export block: true if it affects the product. The "sheet" row is never shown,
/// as the product decides it.
bool matters(const ParamInfo& row, Product product, const ExportSettings& settings);

/// The width, in canvas pixels, that a round fade needs to hide the edge of a frame.
float fittingEdgeFade(const Scene& scene);
/// Gives the export a round fade of that width.
void fadeEdges(Scene& scene);

/// Where an effect is to run.
enum class Target { Unity, Godot, Web, Video };

/// Changes the export settings to suit `target`, and returns the product to export. Times, crop, seeds and
/// pixel art settings are kept.
Product applyReadySettings(Scene& scene, Target target);

}  // namespace arclight
