#include "effects/kit/assets/clip_reader.hpp"

#include <chrono>

#include "gfx/base/error.hpp"
#include "gfx/base/platform.hpp"

namespace arclight {

bool ClipReader::takeArrived() {
    if (!kHasThreads || !waiting() || pending_.wait_for(std::chrono::seconds(0)) != std::future_status::ready)
        return false;
    try {
        take();
    } catch (const InputError&) {
        shown_.reset();  // The next call then reads the frame itself, and reports what is wrong.
    }
    return true;
}

void ClipReader::take() {
    shown_ = pending_.get();
    shownFrame_ = pendingFrame_;
}

TextureDataPtr ClipReader::frameAt(double seconds, bool hurried) {
    // Long enough for the next frame of a clip that is playing.
    constexpr std::chrono::milliseconds kPatience{25};
    const std::size_t frame = clip_->frameAt(seconds);
    if (!kHasThreads) return clip_->read(frame);
    takeArrived();
    if (waiting() || (shown_ && shownFrame_ == frame)) return shown_;

    pendingFrame_ = frame;
    const bool mayLag = hurried && shown_;
    pending_ = std::async(mayLag ? std::launch::async : std::launch::deferred,
                          [this, frame] { return clip_->read(frame); });
    if (!mayLag || pending_.wait_for(kPatience) == std::future_status::ready) take();
    return shown_;
}

}  // namespace arclight
