#pragma once

#include <filesystem>
#include <vector>

#include "effects/scene/scene.hpp"

namespace arclight {

/// Every file that an export of the scene to `output` may write or remove, as far as that is known before
/// it draws. Throws InputError for a name that is no format's.
std::vector<std::filesystem::path> plannedFiles(const Scene& scene, const std::filesystem::path& output);

/// Those of them that are there already.
std::vector<std::filesystem::path> filesReplacedBy(const Scene& scene, const std::filesystem::path& output);

}  // namespace arclight
