#include "app/export/sinks/soundtrack.hpp"

#include <algorithm>
#include <cmath>

#include <fmt/format.h>

#include "gfx/base/error.hpp"

namespace arclight {
namespace {

constexpr int kSampleRate = 48'000;
/// Their filters must fit in a command line, which Windows holds to 32,767 characters.
constexpr int kMostPlays = 400;

std::int64_t samplesIn(double seconds) {
    return std::llround(seconds * kSampleRate);
}

/// A filter graph, and the inputs that it reads.
class Mix {
public:
    Mix(double start, double length) : start_(start), length_(length) {}

    void add(const Sound& sound) {
        std::string outlets;
        std::string plays;
        int count = 0;
        for (const Sound::Span& play : sound.plays) {
            const double from = std::max(play.start, start_);
            const double to = std::min(play.end, start_ + length_);
            if (samplesIn(to - from) <= 0) continue;
            // The words are few, as there may be hundreds of plays in one command line.
            const std::string outlet = fmt::format("[p{}]", ++tracks_);
            plays += fmt::format("{}atrim={:.5f}:{:.5f},adelay={}S:1[t{}];", outlet, from - play.start,
                                 to - play.start, samplesIn(from - start_), tracks_);
            outlets += outlet;
            ++count;
        }
        if (count == 0) return;
        std::string whole = soundOf(sound.clip);
        if (sound.repeats)
            whole += fmt::format("apad,atrim=end_sample={0},aloop=-1:{0},", samplesIn(sound.clip.duration));
        // As with a tape, its pitch goes with its speed.
        const std::string faster =
            sound.speed == 1 ? ""
                             : fmt::format("asetrate={},aresample={},", samplesIn(sound.speed), kSampleRate);
        graph_ += fmt::format("{}atrim=start_sample={},{}asetpts=N/SR/TB,volume={:.6f},apad,asplit={}{};{}",
                              whole, samplesIn(sound.offset), faster, sound.volume, count, outlets, plays);
    }

    [[nodiscard]] Arguments arguments() const {
        if (tracks_ == 0) return {};
        if (tracks_ > kMostPlays) {
            throw InputError(
                fmt::format("footage is heard {} times, and the limit for one video is {}; export it in "
                            "parts, or set its volume to 0",
                            tracks_, kMostPlays));
        }
        std::string graph = graph_;
        for (int i = 1; i <= tracks_; ++i) graph += fmt::format("[t{}]", i);
        graph += fmt::format("amix=inputs={}:normalize=0,apad,atrim=end_sample={},asetpts=N/SR/TB[sound]",
                             tracks_, samplesIn(length_));
        return inputs_ + Arguments{"-filter_complex", graph, "-map", "0:v", "-map", "[sound]"};
    }

private:
    /// Filters that give a clip's sound from its first frame on. They end in a comma.
    std::string soundOf(const Clip::Info& clip) {
        std::string filters;
        std::string parts;
        for (const Clip::Recording& recording : clip.recordings) {
            if (recording.soundLead) {
                inputs_ = inputs_ + asInput(clip.file, recording.firstByte, recording.endByte);
                // The file's own stamps place it against its picture, and gaps are filled with silence.
                filters += fmt::format(
                    "[{}:a:0]asetpts=PTS-({:.6f})/TB,aresample={}:async=1:min_hard_comp=0.01:first_pts=0,",
                    ++files_, *recording.soundLead, kSampleRate);
            } else {
                filters += fmt::format("anullsrc=r={},", kSampleRate);
            }
            // The last one's sound may go on after its picture.
            if (&recording != &clip.recordings.back())
                filters += fmt::format("apad,atrim=end_sample={},", samplesIn(recording.duration));
            const std::string part = fmt::format("[r{}]", ++recordings_);
            filters += fmt::format("aformat=channel_layouts=stereo{};", part);
            parts += part;
        }
        return fmt::format("{}{}concat=n={}:v=0:a=1,", filters, parts, clip.recordings.size());
    }

    double start_;
    double length_;
    Arguments inputs_{"-copyts"};
    std::string graph_;
    int files_ = 0;
    int recordings_ = 0;
    int tracks_ = 0;
};

}  // namespace

Arguments soundtrack(std::span<const Sound> sounds, double start, double length) {
    Mix mix(start, length);
    for (const Sound& sound : sounds) mix.add(sound);
    return mix.arguments();
}

}  // namespace arclight
