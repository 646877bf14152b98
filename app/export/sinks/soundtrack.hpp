#pragma once

#include <span>

#include "app/platform/ffmpeg_command.hpp"
#include "effects/kit/assets/clip.hpp"

namespace arclight {

/// The ffmpeg arguments that mix `length` seconds of sound, from `start` on, and put it beside the video of
/// ffmpeg's first input. Empty if nothing is heard. Throws InputError if the sounds play too many times.
Arguments soundtrack(std::span<const Sound> sounds, double start, double length);

}  // namespace arclight
