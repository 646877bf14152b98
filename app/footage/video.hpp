#pragma once

#include "app/footage/probe.hpp"

namespace arclight {

/// A video file. One ffmpeg decodes onwards from the last frame read, and a jump starts another.
class Video final : public Clip {
public:
    explicit Video(const std::filesystem::path& file) : index_(probeVideo(file)) {}

    [[nodiscard]] const Info& info() const override { return index_.info; }
    [[nodiscard]] std::size_t frameAt(double seconds) const override;
    TextureDataPtr read(std::size_t frame) override;

private:
    void startAt(std::size_t frame);

    VideoIndex index_;
    std::unique_ptr<Subprocess> decoder_;
    std::size_t next_ = 0;  ///< That the decoder will give.
};

}  // namespace arclight
