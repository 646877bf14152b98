#pragma once

#include "app/footage/decoder.hpp"

namespace arclight {

/// A clip that is read from a video file. One ffmpeg process decodes onwards from the last frame read, and a
/// jump backwards or far ahead starts a new process.
class Video final : public Clip {
public:
    explicit Video(std::vector<VideoIndex> recordings);

    [[nodiscard]] const Info& info() const override { return info_; }
    [[nodiscard]] std::size_t frameAt(double seconds) const override;
    TextureDataPtr read(std::size_t frame) override;

private:
    /// Moves the decoder to `frame` of the current recording. Returns whether it then holds a whole picture.
    bool reach(std::size_t frame);
    bool decodeAfresh(std::size_t frame);

    std::vector<VideoIndex> recordings_;
    Info info_;

    std::unique_ptr<Decoder> decoder_;
    std::size_t recording_ = 0;  ///< The index of the recording that the decoder is in.
    std::size_t asked_ = 0;      ///< The frame of that recording that was last asked for.
    Decoder::Manner manner_;
};

}  // namespace arclight
