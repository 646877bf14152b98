#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include "effects/scene/scene.hpp"

namespace arclight {

/// The first is the usual one.
inline const std::vector<std::string> kPresetEndings{".json", ".arclight"};

/// Throws InputError unless both the name and any file that it links to have a preset's ending.
void requirePresetName(const std::filesystem::path& file);

/// Writes the scene's preset, and returns its text. It throws, and leaves any old file as it was, if that is
/// one of the scene's sources or if Arclight could not open the text again.
std::string savePreset(const Scene& scene, const std::filesystem::path& file);

}  // namespace arclight
