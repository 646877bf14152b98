#include "app/export/sinks/ffmpeg.hpp"

#include <fmt/format.h>

#include "gfx/base/files.hpp"

namespace arclight {
namespace {

Subprocess startFfmpeg(const Arguments& arguments) try {
    return Subprocess(Arguments{"ffmpeg", "-v", "error", "-xerror", "-y"} + arguments);
} catch (const std::system_error& error) {
    throw std::runtime_error(fmt::format("GIF and video need {}. PNG, EXR and sheets work without it",
                                         missingProgram("ffmpeg", error)));
}

}  // namespace

Arguments rawFrames(const SinkSetup& setup) {
    return Arguments{"-f", "rawvideo", "-pixel_format", "rgba"} +
           Arguments{"-video_size", fmt::format("{}x{}", setup.size.x, setup.size.y)} +
           Arguments{"-framerate", fmt::format("{}", setup.clock.fps()), "-i", "pipe:0"};
}

Ffmpeg::Ffmpeg(const StagedFile& file, const Arguments& arguments)
    : file_(file), process_(startFfmpeg(arguments)) {}

void Ffmpeg::write(const Image& frame) {
    if (process_.write(frame.pixels.data(), frame.pixels.size() * sizeof(Rgba8))) return;
    process_.finish();
    fail();
}

void Ffmpeg::finish(const std::filesystem::path& output) {
    if (!process_.finish() || !std::filesystem::exists(output) || std::filesystem::is_empty(output)) fail();
}

void Ffmpeg::fail() {
    throw std::runtime_error(fmt::format("cannot write \"{}\": ffmpeg stopped early. {}",
                                         toText(file_.destination), process_.messages()));
}

}  // namespace arclight
