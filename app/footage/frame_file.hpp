#pragma once

#include <filesystem>

#include "gfx/frame/texture_data.hpp"

namespace arclight {

/// Reads a file that holds one frame. This may be any picture that an image layer accepts or, through ffmpeg,
/// a DPX or an EXR that tinyexr cannot decode. Throws InputError.
TextureDataPtr readFrameFile(const std::filesystem::path& file);

}  // namespace arclight
