#pragma once

#include <filesystem>
#include <string>
#include <string_view>

namespace arclight {

// Text is UTF-8 throughout, also on systems whose paths are not. Make every path that is not plain ASCII with
// these: on Windows the standard library reads a string in some other encoding.
std::filesystem::path toPath(std::string_view text);
std::string toText(const std::filesystem::path& path);

/// The file that a preset in `folder` means by `name`.
std::filesystem::path fileIn(const std::filesystem::path& folder, std::string_view name);

/// Throws InputError, naming the cause but not the file.
std::string readFile(const std::filesystem::path& path, std::size_t mostBytes);

/// The same for a file that a preset names. It refuses a pipe or a device, which would be read for ever, or
/// would give up what was meant for someone else.
std::string readAsset(const std::filesystem::path& path, std::size_t mostBytes);

}  // namespace arclight
