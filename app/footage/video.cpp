#include "app/footage/video.hpp"

#include <algorithm>
#include <utility>

#include <fmt/format.h>

#include "gfx/base/error.hpp"
#include "gfx/base/files.hpp"

namespace arclight {

Video::Video(std::vector<VideoIndex> recordings)
    : recordings_(std::move(recordings)), info_{recordings_.front().file} {
    for (const VideoIndex& index : recordings_) {
        info_.recordings.push_back(index.recording);
        info_.duration += index.recording.duration;
    }
}

std::size_t Video::frameAt(double seconds) const {
    std::size_t before = 0;
    auto index = recordings_.begin();
    for (; index + 1 != recordings_.end() && seconds >= index->recording.duration; ++index) {
        seconds -= index->recording.duration;
        before += index->times.size();
    }
    const auto begun = std::ranges::upper_bound(index->times, std::max(seconds, 0.0)) - index->times.begin();
    return before + static_cast<std::size_t>(begun) - 1;
}

bool Video::decodeAfresh(std::size_t frame) {
    VideoIndex& index = recordings_[recording_];
    // A frame's picture may have begun long before it, and some streams show nothing until well after what
    // they call a key frame. So it goes ever further back until it has the picture.
    for (std::size_t back = 0;; back = 8 * (back + 1)) {
        const std::size_t first = index.origin ? frame - std::min(frame, back) : 0;
        decoder_.reset();  // Its ffmpeg ends before the next one starts.
        decoder_ = std::make_unique<Decoder>(index, first, manner_);
        const bool found = decoder_->advanceTo(frame);
        if (first == 0 || decoder_->failed() || (found && decoder_->frame() <= frame)) return found;
    }
}

bool Video::reach(std::size_t frame) {
    // Passing over this many takes about as long as starting again.
    constexpr std::size_t kMostSkipped = 30;
    const bool canSeek = manner_.seeks && recordings_[recording_].keyFrames.size() > 1;
    const bool runsOn = decoder_ && frame >= asked_ && (frame <= asked_ + kMostSkipped || !canSeek);
    asked_ = frame;
    if (runsOn && decoder_->advanceTo(frame) && (manner_.strict || !decoder_->complained())) return true;
    if (!runsOn && !manner_.strict && decodeAfresh(frame) && !decoder_->complained()) return true;

    // ffmpeg patches damage up and goes on, and it also complains of what is harmless. So from its first
    // complaint on, a strict decoder is used, which tells the two apart.
    manner_.strict = true;
    if (decodeAfresh(frame)) return true;

    // Some files decode rightly only after their very first frame, as old x264's do in 4:4:4. Far into a clip
    // that would take too long to find out.
    constexpr std::size_t kMostFromStart = 3000;
    if (!canSeek || frame > kMostFromStart) return false;
    manner_.seeks = false;
    const bool found = decodeAfresh(frame);
    manner_.seeks = !found;
    return found;
}

TextureDataPtr Video::read(std::size_t frame) {
    std::size_t recording = 0;
    std::size_t within = frame;
    for (; within >= recordings_.at(recording).times.size(); ++recording)
        within -= recordings_[recording].times.size();
    if (std::exchange(recording_, recording) != recording) decoder_.reset();
    if (reach(within)) return TextureData::fromImage(decoder_->picture());

    const std::string complaint = decoder_->complaint();
    decoder_.reset();
    throw InputError(fmt::format("cannot use \"{}\": frame {} is damaged, or the file is cut short. {}",
                                 toText(info_.file), frame, complaint));
}

}  // namespace arclight
