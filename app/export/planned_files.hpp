#pragma once

#include <filesystem>
#include <vector>

#include "effects/scene/scene.hpp"

namespace arclight {

// Predicts which files an export will touch, so that they can be checked before any slow work.

/// Every file that an export of the scene to `output` may write or remove, as far as that is known before
/// rendering. Throws InputError if `output` has an unknown extension.
std::vector<std::filesystem::path> plannedFiles(const Scene& scene, const std::filesystem::path& output);

/// The files that the export is sure to write, whatever is on the disk now. A sheet's JSON is among them.
std::vector<std::filesystem::path> claimedFiles(const Scene& scene, const std::filesystem::path& output);

/// The planned files that exist already.
std::vector<std::filesystem::path> filesReplacedBy(const Scene& scene, const std::filesystem::path& output);

}  // namespace arclight
