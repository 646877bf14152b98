#pragma once

#include "effects/scene/scene.hpp"

// A scene names each file by a path relative to the scene's folder wherever possible, so that the preset and
// its files can be moved together.
namespace arclight {

std::string nameInScene(const Scene& scene, const std::filesystem::path& file);

/// Moves the scene's folder, rewriting relative paths so that they still reach their files.
void rebase(Scene& scene, const std::filesystem::path& folder);

}  // namespace arclight
