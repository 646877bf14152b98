#pragma once

#include <span>
#include <vector>

#include "effects/kit/context.hpp"

// Works out which events still glow in a frame, and how brightly.

namespace arclight {

/// A flash that no frame has shown yet keeps at least this much of its peak, however soon it dies.
constexpr float kFlashFloor = 0.5f;

/// The ticks whose events may still glow now. `shutter` is the ticks since the frame before.
TickRange livingRange(const EvalContext& now, const Fade& fade, Tick shutter);

/// Replaces `out` with a Flash for each event that glows. A trail takes each event once, at full brightness.
void weighEvents(std::span<const Event> events, const EvalContext& now, const Fade& fade, Tick shutter,
                 std::vector<Flash>& out);

}  // namespace arclight
