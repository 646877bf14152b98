#pragma once

#include <cstdint>
#include <filesystem>
#include <string>
#include <string_view>
#include <system_error>
#include <vector>

namespace arclight {

// Builds command lines for ffmpeg and ffprobe.

using Arguments = std::vector<std::string>;

Arguments operator+(Arguments first, const Arguments& second);

/// The path as a "file:" URL, so that ffmpeg cannot mistake any part of it for a protocol or a flag.
std::string asUrl(const std::filesystem::path& file);
/// The arguments that read a user's file, or only its bytes from `first` up to `end`. An `end` of 0 is the
/// end of the file. Only formats that hold their own video or picture are allowed, as ffmpeg would otherwise
/// also draw a text file, or follow a playlist or a script.
Arguments asInput(const std::filesystem::path& file, std::uint64_t first = 0, std::uint64_t end = 0);

/// The end of an error message: why ffmpeg or ffprobe cannot be started, and how to get them.
std::string missingProgram(std::string_view program, const std::system_error& error);

}  // namespace arclight
