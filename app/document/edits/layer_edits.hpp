#pragma once

#include "app/document/edits/value_ref.hpp"
#include "gfx/base/bounds.hpp"

// Those that add layers return the outermost of the new ones, and throw InputError at the limit.
namespace arclight {

LayerIds addLayer(Scene& scene, const Effect& effect);

/// Adds one of `starters()` in the middle of `view`, the part of the canvas that is on screen, and at a size
/// that fits there.
LayerIds addStarter(Scene& scene, Layer starter, const Bounds& view);

/// A shader goes on top, and a clip beneath the rest.
LayerIds addFileLayer(Scene& scene, FileType type, const std::filesystem::path& file);

/// Puts a picture beneath everything, scaled to fit the canvas. Throws InputError if it cannot be used.
LayerIds addBackdrop(Scene& scene, const std::filesystem::path& image);

/// Puts another scene's layers on top, with its inputs, centred on this canvas and with their files in reach.
LayerIds addLayersOf(Scene& scene, Scene other);

// In the rest, a group comes and goes with all that is in it.

/// The copies name each other, and other layers as the originals do.
LayerIds duplicateLayers(Scene& scene, const LayerIds& ids);

/// For `pasteCopies` into the same scene, where they keep those of their links that still lead somewhere.
std::vector<Layer> copyLayers(Scene scene, const LayerIds& ids);
LayerIds pasteCopies(Scene& scene, std::vector<Layer> copies);

/// A preset of those layers and the inputs that they use, which works from any folder.
Scene layersAlone(const Scene& scene, const LayerIds& ids);
std::string layersAsJson(const Scene& scene, const LayerIds& ids);

/// Takes a preset, or one layer's bare object. Throws InputError.
LayerIds pasteLayers(Scene& scene, std::string_view json);

/// What named them lets go.
void removeLayers(Scene& scene, const LayerIds& ids);

}  // namespace arclight
