#pragma once

#include <cstdint>
#include <filesystem>
#include <string>
#include <string_view>
#include <system_error>
#include <vector>

namespace arclight {

using Arguments = std::vector<std::string>;

Arguments operator+(Arguments first, const Arguments& second);

/// Keeps ffmpeg from taking any part of a name for a protocol or a flag.
std::string asUrl(const std::filesystem::path& file);
/// Reads a user's file, or its bytes from `first` up to `end`, where 0 is its own end. It must be in a format
/// that holds its own video or picture: ffmpeg would also draw a text, and follow a playlist or a script.
Arguments asInput(const std::filesystem::path& file, std::uint64_t first = 0, std::uint64_t end = 0);

/// Why ffmpeg or ffprobe cannot be started, and how to get them.
std::string missingProgram(std::string_view program, const std::system_error& error);

}  // namespace arclight
