#pragma once

#include "app/export/sheet/atlas.hpp"

namespace arclight {

/// Empty if there is no such file.
std::string textOf(const std::filesystem::path& file);

/// The files that an earlier export of a sprite sheet left in its folder. The user typed only the first
/// picture's name, so these are the only other existing files that a new export may replace or remove.
struct EarlierSheet {
    /// Looks beside `image`.
    explicit EarlierSheet(const std::filesystem::path& image);

    std::vector<std::string> pageFiles;  ///< Each page's picture and JSON, as names with no folder.
    std::string godotFile;               ///< The .tres file. Empty if there is none, or it has been edited.
    std::string godotScene;              ///< The same for the .tscn file.

    [[nodiscard]] bool wrote(const std::string& name) const;
};

}  // namespace arclight
