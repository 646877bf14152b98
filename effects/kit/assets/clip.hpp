#pragma once

#include <cstdint>
#include <filesystem>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "gfx/frame/texture_data.hpp"

namespace arclight {

/// A video or a numbered sequence of pictures, for one thread at a time. It holds a frame or two, however
/// long it is. Failures are InputErrors.
class Clip {
public:
    /// Most video files are one recording. A stream may be several that were joined, each with its own clock.
    struct Recording {
        std::uint64_t firstByte = 0;
        std::uint64_t endByte = 0;  ///< 0 is the file's end.
        double duration = 0;
        /// Set if it has sound: the time of its first frame, by its own clock.
        std::optional<double> soundLead;
    };

    struct Info {
        std::filesystem::path file;
        double duration = 0;
        std::vector<Recording> recordings;  ///< Pictures have none.
        std::vector<std::string> warnings;
    };

    virtual ~Clip() = default;

    [[nodiscard]] virtual const Info& info() const = 0;
    /// The frame that shows that long after the first one began. The first and last hold.
    [[nodiscard]] virtual std::size_t frameAt(double seconds) const = 0;
    /// The next few are the quickest to get.
    virtual TextureDataPtr read(std::size_t frame) = 0;
};

/// What a layer adds to a video's sound. Times are in seconds.
struct Sound {
    /// One play of the layer, in the scene's time.
    struct Span {
        double start = 0;
        double end = 0;
    };

    Clip::Info clip;
    double offset = 0;  ///< Into the clip, where the layer begins.
    bool repeats = false;
    double volume = 1;
    std::vector<Span> plays;
};

}  // namespace arclight
