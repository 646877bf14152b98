#pragma once

#include <future>

#include "effects/kit/assets/clip.hpp"

namespace arclight {

/// Reads a clip's frames for one layer, and keeps the current frame. In the editor it reads on another
/// thread, so that scrubbing never waits for long.
class ClipReader {
public:
    explicit ClipReader(std::unique_ptr<Clip> clip) : clip_(std::move(clip)) {}

    [[nodiscard]] const Clip::Info& info() const { return clip_->info(); }
    /// The frame at that time. If `hurried` is set and decoding is slow, it returns the last frame that
    /// arrived.
    TextureDataPtr frameAt(double seconds, bool hurried);
    /// Whether a frame is being read in the background.
    [[nodiscard]] bool waiting() const { return pending_.valid(); }
    /// Takes the frame from the background if it is ready, for `frameAt` to return. Returns whether it was.
    bool takeArrived();

private:
    void take();

    std::unique_ptr<Clip> clip_;
    TextureDataPtr shown_;
    std::size_t shownFrame_ = 0;
    std::size_t pendingFrame_ = 0;
    /// Declared after `clip_`, so that the read ends before the clip is destroyed.
    std::future<TextureDataPtr> pending_;
};

}  // namespace arclight
