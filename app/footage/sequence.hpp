#pragma once

#include <filesystem>
#include <map>
#include <optional>
#include <string>
#include <string_view>

namespace arclight {

/// The name pattern of an image sequence, such as "frame_%04d.png". Any other % is literal, and %% means one
/// %.
class SequenceName {
public:
    /// Returns nothing if the last part of the path has no %d.
    static std::optional<SequenceName> in(const std::filesystem::path& path);

    /// The folder of the frames, as an absolute path.
    [[nodiscard]] const std::filesystem::path& folder() const { return folder_; }
    /// The frame number in a file name, or nothing if the name does not fit the pattern.
    [[nodiscard]] std::optional<std::size_t> numberIn(const std::string& name) const;
    /// The frame files that are on disk, keyed by frame number.
    [[nodiscard]] std::map<std::size_t, std::filesystem::path> frames() const;

private:
    std::filesystem::path folder_;
    std::string before_;
    std::string after_;
    std::size_t digits_ = 0;
};

}  // namespace arclight
