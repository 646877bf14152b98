#pragma once

#include <filesystem>

#include "gfx/frame/texture_data.hpp"

namespace arclight {

/// Reads a file that is one frame: any picture that an image layer takes, and with ffmpeg's help also DPX and
/// the other kinds of EXR. Throws InputError.
TextureDataPtr readFrameFile(const std::filesystem::path& file);

}  // namespace arclight
