#pragma once

#include "effects/scene/scene.hpp"

// The picture that a preset's export block asks for. Exports, the editor and a web page all go by it.
namespace arclight {

/// The pixels that the whole canvas is exported at.
glm::ivec2 exportSize(const Scene& scene);

/// Whether any of the options for pixel art is on.
bool isPixelArt(const ExportSettings& settings);

/// For a picture with one pixel for each block of pixel art. Throws InputError for a bad palette.
OutputSettings outputSettingsOf(const Scene& scene);

}  // namespace arclight
