#pragma once

#include <variant>

#include "app/footage/probe.hpp"

namespace arclight {

/// One run of ffmpeg, which decodes a recording onwards from about some frame. Each picture comes with its
/// time, as a decoder may give more or fewer of them than the file has packets.
class Decoder {
public:
    struct Manner {
        bool seeks = true;    ///< Otherwise it decodes from the recording's start.
        bool strict = false;  ///< It stops at a damaged frame, and is slower.
    };

    /// Gives the index its origin, if it has none. It must then start at frame 0.
    Decoder(VideoIndex& index, std::size_t frame, Manner manner);

    /// Reads on to the picture that shows at that frame: the last to have begun, or else the first. False if
    /// there is none, or ffmpeg has failed.
    bool advanceTo(std::size_t frame);

    /// The frame at which the picture began.
    [[nodiscard]] std::size_t frame() const { return frame_.value_or(0); }
    /// With straight alpha.
    [[nodiscard]] Image picture() const;

    [[nodiscard]] bool failed() const { return failed_; }
    /// Whether ffmpeg has mentioned damage. It may be harmless, or be about a frame that is still to come.
    [[nodiscard]] bool complained() const;
    /// Why a strict one failed.
    [[nodiscard]] std::string complaint() const { return complaintOf(*ffmpeg_); }

private:
    /// The frame at which the next picture begins. Nothing at the end.
    std::optional<std::size_t> readStamp();

    VideoIndex& index_;
    double zero_ = 0;  ///< What its stamps count from, by the recording's clock.
    std::unique_ptr<Subprocess> ffmpeg_;
    std::variant<Image, DeepImage> pixels_;
    std::optional<std::size_t> frame_;
    std::optional<std::size_t> next_;  ///< Its stamp has been read, but not its pixels.
    bool ended_ = false;
    bool failed_ = false;
};

}  // namespace arclight
