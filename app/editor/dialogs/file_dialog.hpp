#pragma once

#include <filesystem>
#include <functional>
#include <optional>
#include <string>
#include <vector>

namespace arclight::editor {

struct FileRequest {
    std::string title;
    std::string reason;  ///< Shown above the files.
    std::filesystem::path folder;
    std::string name;
    std::vector<std::string> extensions;  ///< In lower case. The first is added to a new name that has none.
    bool saving = false;
    /// The files that saving under a name would replace. If it is not set, that is the file of that name.
    std::function<std::vector<std::filesystem::path>(const std::filesystem::path&)> replaces;
    std::function<void(const std::filesystem::path&)>
        accept;  ///< If it throws, the dialog stays and says why.
};

/// A modal file browser: the system's, if it has one.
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
