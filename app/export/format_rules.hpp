#pragma once

#include "app/export/destination.hpp"
#include "app/export/plan.hpp"

// Adapts a preset's export settings to a file format.
namespace arclight {

/// The scene without its guides, and with its export settings changed to suit the format. Each change that
/// the user should know of is added to `notices`. Throws InputError for settings that conflict.
Scene adapted(const Scene& original, const Destination& destination, std::vector<std::string>& notices);

/// Throws InputError for a picture that is too large.
OutputSettings outputSettingsFor(const Scene& scene, const Destination& destination);

bool isAnimated(const Scene& scene, const Destination& destination);

/// Whether to warn of light that is cut off at the frame's edge. True for a sheet or a transparent export
/// with no edge fade, where the cut would show as a box in a game.
bool mindsEdges(const ExportSettings& settings);
/// The faintest light at an edge, out of 255, that can be seen.
constexpr int kFaintestEdge = 3;

/// The crop without any letterbox.
Rect framedArea(const Scene& scene);

}  // namespace arclight
