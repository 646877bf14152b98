#include <fmt/format.h>

#include "app/export/sinks/ffmpeg.hpp"
#include "app/export/sinks/soundtrack.hpp"

namespace arclight {
namespace {

/// Converts with BT.709's matrix, and says so: untagged, players guess by the picture's size. The transfer
/// is the pixels' own, sRGB's. With BT.709's, QuickTime would show them washed out.
Arguments asBt709(std::string_view pixelFormat, std::string_view filtersFirst = "") {
    return {"-vf",
            fmt::format(
                "{}scale=out_color_matrix=bt709:out_range=tv:flags=accurate_rnd+full_chroma_int,format={},"
                "setparams=colorspace=bt709:color_primaries=bt709:color_trc=iec61966-2-1:range=tv",
                filtersFirst, pixelFormat),
            "-colorspace",
            "bt709",
            "-color_primaries",
            "bt709",
            "-color_trc",
            "iec61966-2-1",
            "-color_range",
            "tv"};
}

Arguments encoderArguments(const SinkSetup& setup) {
    const bool opaque = setup.scene.exporting.alpha == AlphaMode::Opaque;
    switch (setup.destination.format()) {
        case FileFormat::Mp4:
            // This is as faithful as x264's default preset at a CRF of 16, in about half the time.
            return asBt709("yuv420p", "pad=ceil(iw/2)*2:ceil(ih/2)*2,") +
                   Arguments{"-c:v", "libx264", "-preset", "faster", "-crf", "15.5"} +
                   Arguments{"-movflags", "+faststart", "-f", "mp4"};
        case FileFormat::WebM:
            return asBt709(opaque ? "yuv420p" : "yuva420p") +
                   Arguments{"-c:v",      "libvpx-vp9", "-crf",    "20", "-b:v",          "0",
                             "-cpu-used", "4",          "-row-mt", "1",  "-auto-alt-ref", "0"} +
                   // Otherwise each file gets a random id.
                   Arguments{"-fflags", "+bitexact", "-f", "webm"};
        case FileFormat::Mov:
            return asBt709(opaque ? "yuv444p10le" : "yuva444p10le") +
                   Arguments{"-c:v", "prores_ks", "-profile:v", "4444", "-vendor", "apl0", "-f", "mov"};
        default: throw std::logic_error("no encoder has that format");
    }
}

Arguments soundArguments(const SinkSetup& setup) {
    const Arguments mix = soundtrack(setup.sounds, setup.scene.exporting.time,
                                     static_cast<double>(setup.clock.count()) / setup.clock.fps());
    if (mix.empty()) return {};
    if (setup.destination.format() == FileFormat::Mov) return mix + Arguments{"-c:a", "pcm_s16le"};
    return mix + Arguments{"-c:a", setup.destination.format() == FileFormat::Mp4 ? "aac" : "libopus", "-b:a",
                           "192k"};
}

class VideoSink final : public Sink {
public:
    explicit VideoSink(const SinkSetup& setup)
        : file_(setup.staging.add(setup.destination.file())),
          encoder_(file_, rawFrames(setup) + soundArguments(setup) + encoderArguments(setup) +
                              Arguments{asUrl(file_.temporary)}) {}

    void add(gl::Pixels frame) override { encoder_.write(std::get<Image>(frame)); }
    void finish() override { encoder_.finish(file_.temporary); }
    void abort() override { encoder_.kill(); }

private:
    const StagedFile& file_;
    Ffmpeg encoder_;
};

}  // namespace

std::unique_ptr<Sink> makeVideoSink(const SinkSetup& setup) {
    return std::make_unique<VideoSink>(setup);
}

}  // namespace arclight
