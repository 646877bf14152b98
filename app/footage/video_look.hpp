#pragma once

#include <nlohmann/json_fwd.hpp>

#include "app/footage/video_colors.hpp"
#include "app/platform/ffmpeg_command.hpp"

namespace arclight {

/// The steps that show a video's frames as its metadata asks. Cropping and rotation need no step, as ffmpeg
/// applies them by itself.
struct VideoLook {
    glm::ivec2 size{0};  ///< The size after cropping and rotation, in square pixels.
    Arguments decoderFlags;
    Arguments strictFlags;        ///< Flags that make the decoder report damage.
    std::string deinterlacing;    ///< ffmpeg filters, each followed by a comma.
    std::string matrix = "auto";  ///< The YUV to RGB matrix, as ffmpeg names it.
    std::optional<VideoColors> colors;
};

/// Reads ffprobe's JSON for one stream. Throws InputError if the video cannot be shown correctly.
VideoLook lookOf(const nlohmann::json& stream);

/// Parses a ratio in ffprobe's JSON, such as "24000/1001" or "4:3". Returns 0 if `key` holds no ratio.
double ratioIn(const nlohmann::json& object, const char* key);

}  // namespace arclight
