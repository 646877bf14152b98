#pragma once

#include <filesystem>
#include <functional>
#include <optional>
#include <string>
#include <vector>

namespace arclight::editor {

/// What a FileDialog should ask for, and what to do with the chosen file.
struct FileRequest {
    std::string title;
    std::string reason;  ///< Shown above the files.
    std::filesystem::path folder;
    std::string name;
    std::vector<std::string> extensions;  ///< In lower case. The first is added to a new name that has none.
    bool saving = false;
    bool wantsFolder =
        false;  ///< The name is a folder's, which need not exist. With none, it is the open folder.
    /// Lists the files that saving under a name would replace. If unset, only the file of that name is
    /// checked.
    std::function<std::vector<std::filesystem::path>(const std::filesystem::path&)> replaces;
    std::function<void(const std::filesystem::path&)>
        accept;  ///< Called with the chosen file. If it throws, the dialog stays open and shows the error.
};

/// A modal file browser. It uses the system's native dialog for files, where there is one.
class FileDialog {
public:
    void open(FileRequest request);
    void draw(bool escaped);

    [[nodiscard]] bool isOpen() const { return request_.has_value(); }

private:
    struct Entry {
        bool isFile = false;
        std::string name;
    };

    void enter(FileRequest& request, const std::filesystem::path& folder);
    void drawPlaces(FileRequest& request);
    bool drawEntries(FileRequest& request);
    bool choose(FileRequest& request);

    std::optional<FileRequest> request_;
    std::vector<Entry> entries_;
    std::string problem_;
    std::filesystem::path askedToReplace_;
};

}  // namespace arclight::editor
