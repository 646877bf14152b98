#pragma once

#include <cstdint>
#include <vector>

#include "app/footage/reading.hpp"
#include "app/footage/video_look.hpp"
#include "effects/kit/assets/clip.hpp"

namespace arclight {

/// What ffprobe reports about one recording: how to decode it, and when each frame shows. Most files hold one
/// recording, but a stream such as MPEG-TS may be several joined together. Times are in seconds.
struct VideoIndex {
    struct KeyFrame {
        double time = 0;
        std::optional<std::uint64_t> byte;  ///< The offset in the file, if reading can begin there.
    };

    std::filesystem::path file;
    Clip::Recording recording;
    std::string container;
    VideoLook look;
    double seekMargin = 0;  ///< How far past its target a seek in this container may land.

    /// The first frame's time on the recording's own clock. Some formats reveal it only when that frame is
    /// decoded.
    std::optional<double> origin;
    // These times count from `origin`, and are in display order.
    std::vector<double> times;
    std::vector<KeyFrame> keyFrames;  ///< Only the key frames that have a time stamp.
};

/// A file's recordings, in order. Throws InputError if the file is not a video, or its container is damaged.
std::vector<VideoIndex> probeVideo(const std::filesystem::path& file);

}  // namespace arclight
