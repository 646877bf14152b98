#pragma once

#include <filesystem>
#include <string>
#include <string_view>

// Converts between text and paths, and reads whole files.

namespace arclight {

// Text is UTF-8 throughout, even on systems whose paths are not. Use these two to convert any path that may
// not be plain ASCII: on Windows the standard library assumes another encoding.
std::filesystem::path toPath(std::string_view text);
std::string toText(const std::filesystem::path& path);

/// The file that a preset in `folder` means by `name`.
std::filesystem::path fileIn(const std::filesystem::path& folder, std::string_view name);

/// Reads a whole file. Throws InputError, naming the cause but not the file.
std::string readFile(const std::filesystem::path& path, std::size_t mostBytes);

}  // namespace arclight
