#pragma once

#include <filesystem>

namespace arclight {

/// Patches a GIF from ffmpeg so that every frame is cleared before the next is drawn. ffmpeg leaves a fully
/// opaque frame in place, where it would show through the transparent parts of the next.
void clearEveryGifFrame(const std::filesystem::path& file);

}  // namespace arclight
