#pragma once

#include <filesystem>

namespace arclight {

/// Makes every frame of a GIF from ffmpeg clear itself away. ffmpeg leaves a frame that has no
/// transparent pixel in place, where it would show through the next.
void clearEveryGifFrame(const std::filesystem::path& file);

}  // namespace arclight
