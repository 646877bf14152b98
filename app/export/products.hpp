#pragma once

#include "effects/scene/scene.hpp"

// The editor's ways to choose an export. The command line tells them from a file's name and its flags.
namespace arclight {

enum class Product { Sheet, PngStill, PngSequence, ExrStill, ExrSequence, Gif, Mp4, WebM, Mov, WebPage };

/// What follows a document's name in that of the file, such as "_%04d.png".
std::string_view endingOf(Product product);

/// The scene as it is exported for that product.
Scene forProduct(Scene scene, Product product);

/// Whether that row of the export block makes a difference to it.
bool matters(const ParamInfo& row, Product product, const ExportSettings& settings);

/// Wide enough to hide the edge of a frame.
float fittingEdgeFade(const Scene& scene);

/// Where an effect is to run.
enum class Target { Unity, Godot, Web, Video };

/// Sets what that target needs, and returns its product. Times, crop, seeds and pixel art stay.
Product applyReadySettings(Scene& scene, Target target);

}  // namespace arclight
