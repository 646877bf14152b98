#pragma once

#include <cstdint>
#include <filesystem>
#include <optional>
#include <string>
#include <vector>

#include "gfx/frame/texture_data.hpp"

namespace arclight {

/// A video or a numbered sequence of pictures. Use it from one thread at a time. It keeps only a frame or two
/// in memory, however long it is. Failures are InputErrors.
class Clip {
public:
    /// A part of a video file that has its own clock. Most files have one, but a stream may be several
    /// recordings joined together.
    struct Recording {
        std::uint64_t firstByte = 0;
        std::uint64_t endByte = 0;  ///< 0 means the end of the file.
        double duration = 0;
        /// The time of the first frame, by the recording's own clock. Set only if the recording has audio.
        std::optional<double> soundLead;
    };

    struct Info {
        std::filesystem::path file;
        double duration = 0;
        std::vector<Recording> recordings;  ///< Empty for a sequence of pictures.
        std::vector<std::string> warnings;
    };

    virtual ~Clip() = default;

    [[nodiscard]] virtual const Info& info() const = 0;
    /// The index of the frame that shows `seconds` after the clip begins, clamped to the first and last.
    [[nodiscard]] virtual std::size_t frameAt(double seconds) const = 0;
    /// Decodes one frame. The few frames that follow the last one read are the quickest to get.
    virtual TextureDataPtr read(std::size_t frame) = 0;
};

/// The audio that one layer adds to an exported video. Times are in seconds.
struct Sound {
    /// One play of the layer, in the scene's time.
    struct Span {
        double start = 0;
        double end = 0;
    };

    Clip::Info clip;
    double offset = 0;  ///< The time in the clip at which the layer begins.
    bool repeats = false;
    double volume = 1;
    std::vector<Span> plays;
    double speed = 1;  ///< The rate of the layer's clock.
};

}  // namespace arclight
