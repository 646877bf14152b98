#include <cmath>
#include <mutex>

#include <fmt/format.h>

#include "app/export/sinks/ffmpeg.hpp"
#include "app/export/sinks/gif_disposal.hpp"

namespace arclight {
namespace {

Arguments gifArguments(const SinkSetup& setup) {
    const ExportSettings& settings = setup.scene.exporting;
    const auto centiseconds = [&](std::int64_t frames) {
        return std::llround(static_cast<double>(frames) * 100 / setup.clock.fps());
    };
    const std::int64_t lastDelay = centiseconds(setup.clock.count()) - centiseconds(setup.clock.count() - 1);
    const bool pixelArt = settings.pixelSize > 1 || cleansPixels(settings) || !settings.palette.empty() ||
                          !settings.paletteImage.empty();
    // An ordered dither stays put. Storing each frame whole leaves nothing of the one before.
    return Arguments{"-lavfi",
                     fmt::format("paletteuse=dither={}", pixelArt ? "none" : "bayer:bayer_scale=4")} +
           Arguments{"-gifflags", "0", "-loop", settings.repeat ? "0" : "-1"} +
           Arguments{"-final_delay", std::to_string(lastDelay), "-f", "gif"};
}

/// Takes two passes. All frames share one palette, or what is still would flicker; and it is known only
/// after the last frame. Meanwhile the frames wait on disk, losslessly, so memory stays flat.
class GifSink final : public Sink {
public:
    explicit GifSink(const SinkSetup& setup)
        : file_(setup.staging.add(setup.destination.file())),
          frames_(setup.staging.addScratch(file_)),
          palette_(setup.staging.addScratch(file_)),
          secondPass_(Arguments{"-nostdin", "-r", fmt::format("{}", setup.clock.fps())} +
                      Arguments{"-f", "nut", "-i", asUrl(frames_), "-f", "png_pipe", "-i", asUrl(palette_)} +
                      gifArguments(setup) + Arguments{asUrl(file_.temporary)}),
          transparent_(setup.scene.exporting.alpha != AlphaMode::Opaque) {
        start(rawFrames(setup) + Arguments{"-c:v", "ffv1", "-pix_fmt", "bgra", "-f", "nut", asUrl(frames_)} +
              Arguments{"-vf", "palettegen", "-c:v", "png", "-f", "image2pipe", asUrl(palette_)});
    }

    void add(gl::Pixels frame) override { ffmpeg_->write(std::get<Image>(frame)); }

    void finish() override {
        ffmpeg_->finish(palette_);
        start(secondPass_);
        ffmpeg_->finish(file_.temporary);
        if (transparent_) clearEveryGifFrame(file_.temporary);
    }

    void abort() override {
        const std::scoped_lock lock(mutex_);
        aborted_ = true;
        ffmpeg_->kill();
    }

private:
    void start(const Arguments& arguments) {
        const std::scoped_lock lock(mutex_);
        if (aborted_) throw std::runtime_error("the export was cancelled");
        ffmpeg_ = std::make_unique<Ffmpeg>(file_, arguments);
    }

    const StagedFile& file_;
    std::filesystem::path frames_;
    std::filesystem::path palette_;
    Arguments secondPass_;
    bool transparent_;
    std::mutex mutex_;  ///< Keeps `abort` out while one pass gives way to the next.
    bool aborted_ = false;
    std::unique_ptr<Ffmpeg> ffmpeg_;
};

}  // namespace

std::unique_ptr<Sink> makeGifSink(const SinkSetup& setup) {
    return std::make_unique<GifSink>(setup);
}

}  // namespace arclight
