#pragma once

#include "app/export/destination.hpp"
#include "app/export/notice.hpp"
#include "app/export/plan.hpp"

// Adapts a preset's export settings to a file format.
namespace arclight {

/// The scene without its guides, skins and outputs, and with its export settings changed to suit the format.
/// Each change that the user should know of is added to `notices`. Throws InputError for settings that
/// conflict.
Scene adapted(const Scene& original, const Destination& destination, Notices& notices);

/// Throws InputError for a picture that is too large.
OutputSettings outputSettingsFor(const Scene& scene, const Destination& destination);

bool isAnimated(const Scene& scene, const Destination& destination);

/// A notice if frames of that size must be padded to suit the format.
std::optional<Notice> paddingNotice(const Scene& scene, const Destination& destination, glm::ivec2 size);

/// The crop without any letterbox.
Rect framedArea(const Scene& scene);

}  // namespace arclight
