#pragma once

#include <future>

#include "effects/kit/assets/clip.hpp"

namespace arclight {

/// One layer's place in a clip. For the editor it reads on another thread, so that scrubbing never waits for
/// long.
class ClipReader {
public:
    explicit ClipReader(std::unique_ptr<Clip> clip) : clip_(std::move(clip)) {}

    [[nodiscard]] const Clip::Info& info() const { return clip_->info(); }
    /// If it is `hurried` and the frame is slow to come, this is the last one that did.
    TextureDataPtr frameAt(double seconds, bool hurried);
    /// Whether a frame is still to come.
    [[nodiscard]] bool waiting() const { return pending_.valid(); }
    /// Returns whether it has come since, so that another call would give it.
    bool takeArrived();

private:
    void take();

    std::unique_ptr<Clip> clip_;
    TextureDataPtr shown_;
    std::size_t shownFrame_ = 0;
    std::size_t pendingFrame_ = 0;
    std::future<TextureDataPtr> pending_;  ///< After the clip, as it must end first.
};

}  // namespace arclight
