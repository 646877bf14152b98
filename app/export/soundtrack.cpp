#include "app/export/soundtrack.hpp"

#include <algorithm>
#include <cmath>

#include <fmt/format.h>

namespace arclight {
namespace {

constexpr int kSampleRate = 48'000;

std::int64_t samplesIn(double seconds) {
    return std::llround(seconds * kSampleRate);
}

/// Filters that give the part of the sound between two times of the scene.
std::string excerpt(const Sound& sound, double from, double to) {
    // The file's own stamps place it against its picture, and gaps are filled with silence.
    std::string filters = fmt::format(
        "asetpts=PTS-({:.6f})/"
        "TB,aresample={}:async=1:min_hard_comp=0.01:first_pts=0,aformat=channel_layouts=stereo,",
        sound.clip.soundLead.value_or(0), kSampleRate);
    const std::int64_t length = samplesIn(sound.clip.duration);
    if (sound.repeats) filters += fmt::format("apad,atrim=end_sample={0},aloop=-1:{0},", length);
    const std::int64_t first = samplesIn(sound.offset + from - sound.start);
    return filters + fmt::format("apad,atrim=start_sample={}:end_sample={},asetpts=N/SR/TB,volume={:.6f}",
                                 first, first + samplesIn(to - from), sound.volume);
}

}  // namespace

Arguments soundtrack(std::span<const Sound> sounds, double start, double length) {
    Arguments inputs{"-copyts"};
    std::string graph;
    std::string tracks;
    int count = 0;
    for (const Sound& sound : sounds) {
        const double from = std::max(sound.start, start);
        const double to = std::min(sound.end, start + length);
        if (from >= to) continue;
        inputs = inputs + asInput(sound.clip.file);
        graph += fmt::format("[{0}:a:0]{1},adelay={2}S:all=1[s{0}];", ++count, excerpt(sound, from, to),
                             samplesIn(from - start));
        tracks += fmt::format("[s{}]", count);
    }
    if (count == 0) return {};
    graph += fmt::format("{}amix=inputs={}:normalize=0,apad,atrim=end_sample={},asetpts=N/SR/TB[sound]",
                         tracks, count, samplesIn(length));
    return inputs + Arguments{"-filter_complex", graph, "-map", "0:v", "-map", "[sound]"};
}

}  // namespace arclight
