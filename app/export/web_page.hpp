#pragma once

#include "effects/scene/scene.hpp"

namespace arclight {

bool namesWebPage(const std::filesystem::path& file);

/// One HTML file that plays the scene, with the web runtime inside it. Throws if that has not been built or
/// installed, and as packForCore does.
std::string webPageOf(const Scene& scene, const std::string& title);

}  // namespace arclight
