#pragma once

#include "app/export/sinks/sink.hpp"
#include "app/platform/ffmpeg_command.hpp"
#include "app/platform/subprocess.hpp"

namespace arclight {

/// The arguments that make ffmpeg read the sink's frames from its standard input.
Arguments rawFrames(const SinkSetup& setup);

/// One ffmpeg process that does some or all of the work of writing `file`. Failures throw, quoting ffmpeg's
/// log.
class Ffmpeg {
public:
    Ffmpeg(const StagedFile& file, const Arguments& arguments);

    void write(const Image& frame);
    /// Waits for ffmpeg to exit. Throws if it failed, or if `output` is missing or empty.
    void finish(const std::filesystem::path& output);
    /// May be called from any thread.
    void kill() const { process_.kill(); }

private:
    [[noreturn]] void fail();

    const StagedFile& file_;
    Subprocess process_;
};

}  // namespace arclight
