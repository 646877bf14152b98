#pragma once

#include "app/platform/ffmpeg_command.hpp"
#include "app/platform/subprocess.hpp"

namespace arclight {

// Runs ffmpeg and ffprobe, and reads their output.

/// Starts ffmpeg or ffprobe with a pipe from its output, and with its log limited to errors. Throws
/// InputError if the program cannot be started.
std::unique_ptr<Subprocess> startReading(const std::string& program, const Arguments& arguments);
/// Reads the rest of the process's output.
std::string outputOf(Subprocess& process);
/// The first line of the process's log, without ffmpeg's "[...]" prefixes, for use inside an error message.
std::string complaintOf(Subprocess& process);

}  // namespace arclight
