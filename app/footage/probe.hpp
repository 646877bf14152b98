#pragma once

#include <cstdint>
#include <vector>

#include "app/platform/ffmpeg_command.hpp"
#include "app/platform/subprocess.hpp"
#include "effects/kit/clip.hpp"

namespace arclight {

/// What ffprobe tells of a video: how to decode it, and when each frame shows.
struct VideoIndex {
    Clip::Info info;
    int stream = 0;
    glm::ivec2 size{0};  ///< Upright, in square pixels.
    Arguments decoderFlags;
    std::string matrix = "auto";  ///< From its colours to RGB.
    double timeBase = 1;          ///< Seconds for each step of a time stamp.
    double seekMargin = 0;        ///< How much too late a seek in its container may land.

    std::size_t count = 0;
    double rate = 0;     ///< In frames a second.
    bool steady = true;  ///< Its stamps are those of that rate, but for rounding.
    // In the order in which they show. Both are empty if its frames have no stamps.
    std::vector<std::int64_t> stamps;
    std::vector<std::int64_t> keyStamps;
};

/// Throws InputError if it is no video, or is damaged.
VideoIndex probeVideo(const std::filesystem::path& file);

/// Starts ffmpeg or ffprobe, to be read from. Throws InputError if it is not installed.
std::unique_ptr<Subprocess> startReading(const std::string& program, const Arguments& arguments);
/// Its first complaint, as a clause.
std::string complaintOf(Subprocess& process);

}  // namespace arclight
