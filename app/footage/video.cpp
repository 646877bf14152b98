#include "app/footage/video.hpp"

#include <algorithm>
#include <cmath>

#include <fmt/format.h>

#include "effects/kit/files.hpp"
#include "gfx/draw/error.hpp"

namespace arclight {

std::size_t Video::frameAt(double seconds) const {
    const std::vector<std::int64_t>& stamps = index_.stamps;
    if (index_.steady)
        return static_cast<std::size_t>(
            std::clamp(seconds * index_.rate, 0.0, static_cast<double>(index_.count - 1)));
    const std::int64_t stamp =
        stamps.front() + static_cast<std::int64_t>(std::max(seconds, 0.0) / index_.timeBase);
    return static_cast<std::size_t>(std::ranges::upper_bound(stamps, stamp) - stamps.begin()) - 1;
}

void Video::startAt(std::size_t frame) {
    // ffmpeg only seeks to a key frame. The frame itself is then picked by its stamp, which no rounding can
    // upset.
    Arguments seeking;
    std::string trim = fmt::format("start_frame={}", frame);
    if (!index_.stamps.empty()) {
        const std::int64_t key = *std::prev(std::ranges::upper_bound(index_.keyStamps, index_.stamps[frame]));
        const double seconds = static_cast<double>(key) * index_.timeBase - index_.seekMargin;
        if (seconds > static_cast<double>(index_.stamps.front()) * index_.timeBase)
            seeking = {"-seek_timestamp", "1", "-noaccurate_seek", "-ss", fmt::format("{:.6f}", seconds)};
        trim = fmt::format("start_pts={}", index_.stamps[frame]);
    }
    const std::string filters = fmt::format(
        "trim={},scale={}:{}:in_color_matrix={}:flags=bicubic+accurate_rnd+full_chroma_int,format=rgba", trim,
        index_.size.x, index_.size.y, index_.matrix);
    decoder_.reset();
    decoder_ =
        startReading("ffmpeg", Arguments{"-nostdin", "-copyts"} + seeking + index_.decoderFlags +
                                   asInput(index_.info.file) +
                                   Arguments{"-map", fmt::format("0:{}", index_.stream), "-vf", filters,
                                             "-fps_mode", "passthrough", "-f", "rawvideo", "pipe:1"});
    next_ = frame;
}

TextureDataPtr Video::read(std::size_t frame) {
    // Passing over this many takes about as long as starting again.
    constexpr std::size_t kMostSkipped = 30;
    if (!decoder_ || frame < next_ || (frame > next_ + kMostSkipped && !index_.stamps.empty()))
        startAt(frame);

    Image image(index_.size);
    const std::size_t bytes = image.pixels.size() * sizeof(Rgba8);
    for (; next_ <= frame; ++next_) {
        if (decoder_->read(image.pixels.data(), bytes) == bytes) continue;
        const std::unique_ptr<Subprocess> failed = std::move(decoder_);
        failed->finish();
        throw InputError(fmt::format("cannot use \"{}\": frame {} is damaged, or the file is cut short. {}",
                                     toText(index_.info.file), next_, complaintOf(*failed)));
    }
    return TextureData::fromImage(std::move(image));
}

}  // namespace arclight
