#pragma once

#include "effects/scene/scene.hpp"

// Those that add layers return the index of the last, and throw InputError at the limit.
namespace arclight {

std::size_t addLayer(Scene& scene, const Effect& effect);
/// A shader goes on top, and a clip beneath the rest.
std::size_t addFileLayer(Scene& scene, FileType type, const std::filesystem::path& file);

/// A group comes with all that is in it. Returns the index of the copy.
std::size_t duplicateLayer(Scene& scene, std::size_t index);

/// Puts another scene's layers on top, with its inputs, centred on this canvas and with their files in reach.
std::size_t addLayersOf(Scene& scene, Scene other);

/// Puts a picture beneath everything, scaled to fit the canvas. Throws InputError if it cannot be used.
std::size_t addBackdrop(Scene& scene, const std::filesystem::path& image);

/// What named it lets go, and what was in it goes to its own group.
void removeLayer(Scene& scene, std::size_t index);

void moveLayer(Scene& scene, std::size_t from, std::size_t to);

/// A preset of that layer, those in it and the inputs that they use, which works from any folder.
std::string layerAsJson(const Scene& scene, std::size_t index);

/// Takes a preset, or one layer's bare object. Throws InputError.
std::size_t pasteLayers(Scene& scene, std::string_view json);

/// How the scene would name a file.
std::string nameInScene(const Scene& scene, const std::filesystem::path& file);

}  // namespace arclight
