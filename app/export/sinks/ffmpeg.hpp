#pragma once

#include "app/export/sinks/sink.hpp"
#include "app/platform/ffmpeg_command.hpp"
#include "app/platform/subprocess.hpp"

namespace arclight {

/// Has ffmpeg read the sink's frames from its standard input.
Arguments rawFrames(const SinkSetup& setup);

/// One run of the ffmpeg program, on the way to `file`. Failures throw, with ffmpeg's own words.
class Ffmpeg {
public:
    Ffmpeg(const StagedFile& file, const Arguments& arguments);

    void write(const Image& frame);
    /// Waits for it to have written `output`.
    void finish(const std::filesystem::path& output);
    /// May be called from any thread.
    void kill() const { process_.kill(); }

private:
    [[noreturn]] void fail();

    const StagedFile& file_;
    Subprocess process_;
};

}  // namespace arclight
