#pragma once

#include <span>

#include "app/platform/ffmpeg_command.hpp"
#include "effects/kit/assets/clip.hpp"

namespace arclight {

/// Has ffmpeg mix what is heard from `start` on, for `length` seconds, beside its first input's video.
/// Empty if nothing is. Throws InputError past the limit on plays.
Arguments soundtrack(std::span<const Sound> sounds, double start, double length);

}  // namespace arclight
