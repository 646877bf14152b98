#pragma once

#include "app/platform/ffmpeg_command.hpp"
#include "app/platform/subprocess.hpp"

namespace arclight {

/// Starts ffmpeg or ffprobe, to be read from. It prints only errors. Throws InputError if it is not
/// installed.
std::unique_ptr<Subprocess> startReading(const std::string& program, const Arguments& arguments);
/// All that is left of it.
std::string outputOf(Subprocess& process);
/// Its first complaint, as a clause.
std::string complaintOf(Subprocess& process);

}  // namespace arclight
