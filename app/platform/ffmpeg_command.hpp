#pragma once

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
/// Reads a user's file, which may be a playlist, and lets it reach no network.
Arguments asInput(const std::filesystem::path& file);

/// Why ffmpeg or ffprobe cannot be started, and how to get them.
std::string missingProgram(std::string_view program, const std::system_error& error);

}  // namespace arclight
