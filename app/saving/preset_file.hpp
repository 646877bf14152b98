#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include "effects/scene/preset/preset.hpp"

namespace arclight {

// Writes presets to disk.

/// The extensions that a preset file may have. The first is the usual one.
inline const std::vector<std::string> kPresetEndings{".json", ".arclight"};

/// Throws InputError unless both the name and any file that it links to have a preset's ending.
void requirePresetName(const std::filesystem::path& file);

/// The text to write to `file`, with what opening it would give. Throws InputError if it could not be opened.
std::shared_ptr<const PresetSource> checkedSource(const Scene& scene, const std::filesystem::path& file,
                                                  OldKeys oldKeys);

/// Writes the scene to `file` as a preset, and returns the source that opening the file would give. Throws if
/// `file` is one of the scene's sources, or if Arclight could not open the text again. Any old file is then
/// left as it was.
std::shared_ptr<const PresetSource> savePreset(const Scene& scene, const std::filesystem::path& file,
                                               OldKeys oldKeys = OldKeys::Kept);

}  // namespace arclight
