#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <vector>

namespace arclight {

/// What the system's open or save dialog should show.
struct FileQuestion {
    std::string title;
    std::filesystem::path folder;
    std::string name;
    std::vector<std::string> extensions;  ///< In lower case. The first is added to a new name that has none.
    bool saving = false;
};

/// The operating system's native dialogs. Each call blocks until the user answers.
class SystemDialogs {
public:
    virtual ~SystemDialogs() = default;

    /// Returns nothing if the user cancels. The dialog does not warn that a file would be replaced.
    [[nodiscard]] virtual std::optional<std::filesystem::path> askForFile(
        const FileQuestion& question) const = 0;
    [[nodiscard]] virtual bool confirm(const std::string& question) const = 0;
    virtual void alert(const std::string& problem) const = 0;
};

/// Null on POSIX systems, where native dialogs would need a desktop's toolkit.
const SystemDialogs* systemDialogs();

}  // namespace arclight
