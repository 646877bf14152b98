#include "app/footage/decoder.hpp"

#include <algorithm>
#include <charconv>
#include <cmath>
#include <span>
#include <utility>

#include <fmt/format.h>

namespace arclight {
namespace {

/// More than a stamp is ever rounded by.
constexpr double kStampSlack = 0.002;

/// Has ffmpeg start reading at the key frame that is needed for that time, or before it.
Arguments inputFor(const VideoIndex& index, double time, Decoder::Manner manner) {
    const Clip::Recording& recording = index.recording;
    Arguments whole = asInput(index.file, recording.firstByte, recording.endByte);
    const auto after =
        std::ranges::upper_bound(index.keyFrames, time + kStampSlack, {}, &VideoIndex::KeyFrame::time);
    if (!manner.seeks || !index.origin || after - index.keyFrames.begin() < 2) return whole;

    // A seek in a stream lands between key frames, and a strict decoder would take what it finds there for
    // damage.
    const VideoIndex::KeyFrame& key = *std::prev(after);
    if (manner.strict && key.byte) return asInput(index.file, *key.byte, recording.endByte);
    if (key.time <= index.seekMargin) return whole;
    const double seconds = *index.origin + key.time + kStampSlack - index.seekMargin;
    return Arguments{"-seek_timestamp", "1", "-noaccurate_seek", "-ss", fmt::format("{:.6f}", seconds)} +
           whole;
}

/// Before each picture's bytes comes a line with its time. That muxer writes milliseconds, so times are
/// stretched a thousandfold to give microseconds. More threads would hold back the last pictures before an
/// error.
Arguments outputFrom(const VideoLook& look, double zero) {
    const std::string filters = fmt::format(
        "{0}settb=AVTB,select='gte(pts,{1})*not(lte(pts,prev_selected_pts))',setpts='(PTS-({1}))*1000',"
        "scale={2}:{3}:in_color_matrix={4}:flags=bicubic+accurate_rnd+full_chroma_int,format={5}",
        look.deinterlacing, std::llround(zero * 1e6), look.size.x, look.size.y, look.matrix,
        look.colors ? "rgba64" : "rgba");
    return Arguments{"-map",        "0:V:0",          "-vf",   filters, "-fps_mode",
                     "passthrough", "-enc_time_base", "1:1000"} +
           Arguments{"-c:v",
                     "rawvideo",
                     "-threads",
                     "1",
                     "-f",
                     "tee",
                     "[f=mkvtimestamp_v2:flush_packets=1]pipe:1|[f=rawvideo:flush_packets=1]pipe:1"};
}

}  // namespace

Decoder::Decoder(VideoIndex& index, std::size_t frame, Manner manner) : index_(index) {
    const VideoLook& look = index.look;
    // The picture may have begun a packet earlier, as a frame of two fields does.
    const double earlier = index.times[std::max<std::size_t>(frame, 1) - 1];
    constexpr double kBeforeAnyOrigin = -60;
    zero_ = index.origin ? *index.origin + earlier - kStampSlack : kBeforeAnyOrigin;
    // Deinterlacing looks at the frame before.
    const double needed = look.deinterlacing.empty() ? index.times[frame] : earlier;
    // Some damage is mentioned only among ffmpeg's remarks.
    const Arguments care = manner.strict ? Arguments{"-xerror"} + look.strictFlags
                                         : Arguments{"-v", "level+info", "-hide_banner", "-nostats"};
    ffmpeg_ = startReading("ffmpeg", Arguments{"-nostdin", "-copyts"} + look.decoderFlags + care +
                                         inputFor(index, needed, manner) + outputFrom(look, zero_));
    if (look.colors) {
        pixels_ = DeepImage(look.size);
    } else {
        pixels_ = Image(look.size);
    }
}

std::optional<std::size_t> Decoder::readStamp() {
    std::string line;
    while (line.empty() || line.starts_with('#')) {
        line.clear();
        for (char letter = 0; letter != '\n'; line += letter) {
            if (ffmpeg_->read(&letter, 1) == 0) return std::nullopt;
        }
    }
    std::int64_t microseconds = 0;
    std::from_chars(line.data(), line.data() + line.size(), microseconds);
    const double stamp = zero_ + static_cast<double>(microseconds) / 1e6;
    if (!index_.origin) index_.origin = stamp;

    const std::vector<double>& times = index_.times;
    const double time = stamp - *index_.origin;
    auto nearest = std::ranges::lower_bound(times, time);
    if (nearest == times.end() || (nearest != times.begin() && time - nearest[-1] < *nearest - time))
        --nearest;
    return static_cast<std::size_t>(nearest - times.begin());
}

bool Decoder::advanceTo(std::size_t frame) {
    while (!ended_ && (!frame_ || *frame_ < frame)) {
        if (!next_) next_ = readStamp();
        if (frame_ && next_ > frame) break;
        const auto fill = [&](auto& image) {
            const std::size_t bytes = std::span(image.pixels).size_bytes();
            return ffmpeg_->read(image.pixels.data(), bytes) == bytes;
        };
        if (next_ && std::visit(fill, pixels_)) {
            frame_ = std::exchange(next_, std::nullopt);
        } else {
            ended_ = true;
            failed_ = !ffmpeg_->finish() || next_;
        }
    }
    return frame_ && !failed_;
}

bool Decoder::complained() const {
    constexpr std::size_t kLongLog = 30'000;
    const std::string log = ffmpeg_->messages(2 * kLongLog);
    const auto says = [&](const char* words) { return log.find(words) != std::string::npos; };
    return log.size() > kLongLog || says("[error]") || says("[fatal]") || says("concealing") ||
           says("corrupt");
}

Image Decoder::picture() const {
    const std::optional<VideoColors>& colors = index_.look.colors;
    return colors ? colors->shown(std::get<DeepImage>(pixels_)) : std::get<Image>(pixels_);
}

}  // namespace arclight
