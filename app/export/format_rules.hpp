#pragma once

#include "app/export/destination.hpp"
#include "app/export/plan.hpp"

// What each format makes of a preset's export settings. `notices` gains what had to be changed.
namespace arclight {

/// The scene with the settings that its format can keep. Throws InputError for those that contradict it.
Scene adapted(const Scene& original, const Destination& destination, std::vector<std::string>& notices);

/// Throws InputError for a picture that is too large.
OutputSettings outputSettingsFor(const Scene& scene, const Destination& destination);

bool isAnimated(const Scene& scene, const Destination& destination);

/// Whether it makes a texture for a game, whose edges would show as a box.
bool mindsEdges(const ExportSettings& settings);
/// Less light than this at an edge, of 255, is not seen.
constexpr int kFaintestEdge = 3;

/// The crop without any letterbox.
Rect framedArea(const Scene& scene);

}  // namespace arclight
