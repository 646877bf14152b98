#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include "effects/scene/preset/preset.hpp"

namespace arclight {

/// The first is the usual one.
inline const std::vector<std::string> kPresetEndings{".json", ".arclight"};

/// Throws InputError unless both the name and any file that it links to have a preset's ending.
void requirePresetName(const std::filesystem::path& file);

/// Writes the scene's preset, and returns it as opening the file would. It throws, and leaves any old file as
/// it was, if that is one of the scene's sources or if Arclight could not open the text again.
std::shared_ptr<const PresetSource> savePreset(const Scene& scene, const std::filesystem::path& file,
                                               OldKeys oldKeys = OldKeys::Kept);

}  // namespace arclight
