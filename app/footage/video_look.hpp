#pragma once

#include <nlohmann/json_fwd.hpp>

#include "app/footage/video_colors.hpp"
#include "app/platform/ffmpeg_command.hpp"

namespace arclight {

/// What a video records about how to show its frames, as the steps that do so. ffmpeg crops and turns them
/// unasked.
struct VideoLook {
    glm::ivec2 size{0};  ///< Cropped and upright, in square pixels.
    Arguments decoderFlags;
    Arguments strictFlags;        ///< They make its decoder own up to damage.
    std::string deinterlacing;    ///< Filters, each with its comma.
    std::string matrix = "auto";  ///< From its colours to RGB.
    std::optional<VideoColors> colors;
};

/// From ffprobe's account of a stream. Throws InputError if it cannot be shown rightly.
VideoLook lookOf(const nlohmann::json& stream);

/// Of text in such an account, like "24000/1001" or "4:3". 0 if there is none.
double ratioIn(const nlohmann::json& object, const char* key);

}  // namespace arclight
