#pragma once

#include "app/footage/decoder.hpp"

namespace arclight {

/// A video file. One ffmpeg decodes onwards from the last frame read, and a jump starts another.
class Video final : public Clip {
public:
    explicit Video(std::vector<VideoIndex> recordings);

    [[nodiscard]] const Info& info() const override { return info_; }
    [[nodiscard]] std::size_t frameAt(double seconds) const override;
    TextureDataPtr read(std::size_t frame) override;

private:
    /// Whether the decoder now holds a whole picture of that frame of the current recording.
    bool reach(std::size_t frame);
    bool decodeAfresh(std::size_t frame);

    std::vector<VideoIndex> recordings_;
    Info info_;

    std::unique_ptr<Decoder> decoder_;
    std::size_t recording_ = 0;  ///< That the decoder is in.
    std::size_t asked_ = 0;      ///< The last frame of it that was read.
    Decoder::Manner manner_;
};

}  // namespace arclight
