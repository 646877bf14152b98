#pragma once

#include <variant>

#include "app/footage/probe.hpp"

namespace arclight {

/// One ffmpeg process, which decodes a recording onwards from a given frame or a little before it. Each
/// picture comes with its time stamp, because a decoder may give more or fewer pictures than the file has
/// packets.
class Decoder {
public:
    /// How to decode.
    struct Manner {
        bool seeks = true;    ///< If false, decoding begins at the recording's start.
        bool strict = false;  ///< Stop at a damaged frame. This is slower.
    };

    /// If `index` has no origin yet, `frame` must be 0. Decoding the first picture then sets the origin.
    Decoder(VideoIndex& index, std::size_t frame, Manner manner);

    /// Reads on to the picture that shows at `frame`. That is the last picture to begin by then, or the first
    /// if all begin later. Returns false if there is no picture, or ffmpeg has failed.
    bool advanceTo(std::size_t frame);

    /// The frame at which the current picture began.
    [[nodiscard]] std::size_t frame() const { return frame_.value_or(0); }
    /// The current picture, with straight alpha.
    [[nodiscard]] Image picture() const;

    [[nodiscard]] bool failed() const { return failed_; }
    /// Whether ffmpeg has logged any damage. The damage may be harmless, or be in a frame that is still to
    /// come.
    [[nodiscard]] bool complained() const;
    /// Why a strict decoder failed.
    [[nodiscard]] std::string complaint() const { return complaintOf(*ffmpeg_); }

private:
    /// The frame at which the next picture begins. Nothing at the end.
    std::optional<std::size_t> readStamp();

    VideoIndex& index_;
    double zero_ = 0;  ///< The time on the recording's clock that ffmpeg's stamps count from.
    std::unique_ptr<Subprocess> ffmpeg_;
    std::variant<Image, DeepImage> pixels_;
    std::optional<std::size_t> frame_;
    std::optional<std::size_t> next_;  ///< The frame whose stamp has been read, but not its pixels.
    bool ended_ = false;
    bool failed_ = false;
};

}  // namespace arclight
