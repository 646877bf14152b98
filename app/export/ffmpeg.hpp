#pragma once

#include "app/export/sink.hpp"

namespace arclight {

using Arguments = std::vector<std::string>;

Arguments operator+(Arguments first, const Arguments& second);

/// Has ffmpeg read the sink's frames from its standard input.
Arguments rawFrames(const SinkSetup& setup);
/// Keeps ffmpeg from taking any part of a name for a protocol or a flag.
std::string asUrl(const std::filesystem::path& file);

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
