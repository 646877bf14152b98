#pragma once

#include "tests/support/images.hpp"
#include "tests/support/programs.hpp"

namespace arclight::test {

/// Runs `arclight render` on a preset of the given layers, in a folder of its own.
class Exporter {
public:
    /// `scene` is more members of the preset, each with its comma.
    explicit Exporter(std::string_view layers, std::string_view scene = "");

    Folder folder;

    /// Requires success, and returns the messages.
    std::string render(const std::string& output, const Command& flags,
                       const std::string& size = "160x90") const;

    [[nodiscard]] Image still(const Command& flags) const;
    [[nodiscard]] std::vector<Image> sequence(const Command& flags, const std::string& size = "160x90") const;

    /// Loads and removes the files 0.png, 1.png and so on.
    [[nodiscard]] std::vector<Image> takeFrames() const;
};

/// A folder where an export would replace old files, for tests of exports that fail.
class ExportOverOldFiles {
public:
    /// The flags of a sequence, a sheet and a video that would each replace one.
    static std::vector<Command> targets();

    explicit ExportOverOldFiles(const Command& target);

    Folder folder;
    Command command;

    [[nodiscard]] bool hasNewFiles() const { return folder.names().size() > before_.size(); }
    void checkUntouched() const;

private:
    std::vector<std::string> before_;
};

}  // namespace arclight::test
