#pragma once

#include <filesystem>
#include <string>

namespace arclight {

/// As readFile, for a file that a preset names. It refuses a pipe or a device, which would be read for ever,
/// or take what was meant for someone else.
std::string readAsset(const std::filesystem::path& path, std::size_t mostBytes);

}  // namespace arclight
