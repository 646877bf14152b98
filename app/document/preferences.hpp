#pragma once

#include <filesystem>
#include <string>
#include <vector>

namespace arclight {

/// What the editor remembers between runs, in the platform's config folder.
struct Preferences {
    std::vector<std::string> recentFiles;  ///< The newest first.

    // Panel sizes, in lines of text.
    float layersWidth = 16;
    float inspectorWidth = 24;
    float timelineHeight = 12.5f;
    float jsonHeight = 12.5f;

    /// Returns the defaults if the file is missing or damaged.
    static Preferences load();
    /// Saves only what has changed since `before`, so that changes saved by another running editor are kept.
    void saveChanges(const Preferences& before) const;

    void noteRecent(const std::filesystem::path& file);

    bool operator==(const Preferences&) const = default;
};

}  // namespace arclight
