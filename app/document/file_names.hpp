#pragma once

#include "effects/scene/scene.hpp"

// A scene names a file from its own folder wherever a relative path can reach it, so that both can move
// together.
namespace arclight {

std::string nameInScene(const Scene& scene, const std::filesystem::path& file);

/// Moves the scene's folder, rewriting relative paths so that they still reach their files.
void rebase(Scene& scene, const std::filesystem::path& folder);

}  // namespace arclight
