#pragma once

#include <filesystem>
#include <string>
#include <vector>

namespace arclight {

/// What the editor remembers between runs, in the platform's config folder.
struct Preferences {
    std::vector<std::string> recentFiles;  ///< The newest first.

    // In lines of text.
    float layersWidth = 16;
    float inspectorWidth = 24;
    float timelineHeight = 12.5f;
    float jsonHeight = 12.5f;

    /// The defaults, if the file is missing or damaged.
    static Preferences load();
    /// Saves what has changed since `before`. The rest stays as another editor may have left it.
    void saveChanges(const Preferences& before) const;

    void noteRecent(const std::filesystem::path& file);

    bool operator==(const Preferences&) const = default;
};

}  // namespace arclight
