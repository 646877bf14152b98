#pragma once

#include "app/export/sheet/atlas.hpp"

namespace arclight {

/// What an earlier export of a sheet left beside its picture. The user never typed those names, so these
/// are the only side files that a new export may replace or remove.
struct EarlierSheet {
    /// Looks beside `image`.
    explicit EarlierSheet(const std::filesystem::path& image);

    std::vector<std::string> pageFiles;  ///< Names, with no folder.
    std::string godotFile;               ///< Empty if there is none, or it has been edited since.

    [[nodiscard]] bool wrote(const std::string& name) const;
};

}  // namespace arclight
