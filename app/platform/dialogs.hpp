#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <vector>

namespace arclight {

struct FileQuestion {
    std::string title;
    std::filesystem::path folder;
    std::string name;
    std::vector<std::string> extensions;  ///< In lower case. The first is added to a new name that has none.
    bool saving = false;
};

/// The system's own dialogs. Each waits for its answer.
class SystemDialogs {
public:
    virtual ~SystemDialogs() = default;

    /// Nothing if the user cancels. It does not ask before a file is replaced.
    [[nodiscard]] virtual std::optional<std::filesystem::path> askForFile(
        const FileQuestion& question) const = 0;
    [[nodiscard]] virtual bool confirm(const std::string& question) const = 0;
    virtual void alert(const std::string& problem) const = 0;
};

/// Null on a system that has none without a desktop's toolkit.
const SystemDialogs* systemDialogs();

}  // namespace arclight
