#pragma once

#include <cstdint>
#include <vector>

#include "app/footage/reading.hpp"
#include "app/footage/video_look.hpp"
#include "effects/kit/assets/clip.hpp"

namespace arclight {

/// What ffprobe tells of one recording: how to decode it, and when each frame shows. Times are in seconds.
struct VideoIndex {
    struct KeyFrame {
        double time = 0;
        std::optional<std::uint64_t> byte;  ///< In the file, if reading can begin there.
    };

    std::filesystem::path file;
    Clip::Recording recording;
    std::string container;
    VideoLook look;
    double seekMargin = 0;  ///< How much too late a seek in its container may land.

    /// The first frame's time by the recording's own clock. Some formats tell it only once that is decoded.
    std::optional<double> origin;
    // These count from it, in the order in which they show.
    std::vector<double> times;
    std::vector<KeyFrame> keyFrames;  ///< Those that have a time.
};

/// A file's recordings, in order. Throws InputError if it is no video, or its container is damaged.
std::vector<VideoIndex> probeVideo(const std::filesystem::path& file);

}  // namespace arclight
