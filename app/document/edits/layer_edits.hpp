#pragma once

#include "app/document/edits/value_ref.hpp"
#include "gfx/base/bounds.hpp"

// Adding, copying and removing layers. The functions that add layers return the ids of the outermost new
// ones, and throw InputError at the limit on layers.
namespace arclight {

LayerIds addLayer(Scene& scene, const Effect& effect);

/// Adds one of `starters()` in the middle of `view`, the part of the canvas that is on screen, and at a size
/// that fits there.
/// One that follows a picture, as an aura does, follows the `selected` one, or else the scene's topmost.
LayerIds addStarter(Scene& scene, const Layer& starter, const Bounds& view, const std::string& selected = "");

/// Adds a layer that plays `file`. A shader goes on top of the other layers, and a clip beneath them.
LayerIds addFileLayer(Scene& scene, FileType type, const std::filesystem::path& file);

/// Puts a picture beneath everything, scaled to fit the canvas. Throws InputError if it cannot be used.
LayerIds addBackdrop(Scene& scene, const std::filesystem::path& image);

/// Adds another scene's layers on top, centred on this canvas, and adds its inputs too. File paths are
/// rewritten so that they still reach their files.
LayerIds addLayersOf(Scene& scene, Scene other);

// In the functions below, a group is copied or removed together with everything inside it.

/// References among the originals become references among the copies. References to other layers are kept.
LayerIds duplicateLayers(Scene& scene, const LayerIds& ids);

/// Copies layers for `pasteCopies` to add to the same scene. The copies keep each link whose source still
/// exists.
std::vector<Layer> copyLayers(Scene scene, const LayerIds& ids);
LayerIds pasteCopies(Scene& scene, std::vector<Layer> copies);

/// A preset of those layers and the inputs that they use, which works from any folder.
Scene layersAlone(const Scene& scene, const LayerIds& ids);
std::string layersAsJson(const Scene& scene, const LayerIds& ids);

/// Adds layers from JSON, which may be a whole preset or one layer's object. Throws InputError.
LayerIds pasteLayers(Scene& scene, std::string_view json);

/// Removes the layers, and every reference to them.
void removeLayers(Scene& scene, const LayerIds& ids);

}  // namespace arclight
