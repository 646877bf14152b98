#pragma once

#include "effects/scene/scene.hpp"

// The picture that a preset's export block asks for. Exports, the editor and a web page all go by it.
namespace arclight {

/// The size in pixels at which the whole canvas is exported.
glm::ivec2 exportSize(const Scene& scene);

// An outline implies cleaning, and cleaning implies hard edges.
bool cleansPixels(const ExportSettings& settings);
bool hasHardEdges(const ExportSettings& settings);

/// Whether any of the options for pixel art is on.
bool isPixelArt(const ExportSettings& settings);

/// The renderer's settings for the export. With pixel art, the size counts one pixel for each block. Throws
/// InputError for a bad palette.
OutputSettings outputSettingsOf(const Scene& scene);

}  // namespace arclight
