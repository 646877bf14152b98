#pragma once

#include <filesystem>
#include <map>
#include <optional>
#include <string>
#include <string_view>

namespace arclight {

/// The name of numbered pictures, as in "shot_%04d.png". Any other % stands for itself, and so does %%.
class SequenceName {
public:
    /// Nothing if the file's own name has no frame number in it.
    static std::optional<SequenceName> in(const std::filesystem::path& path);

    /// Absolute.
    [[nodiscard]] const std::filesystem::path& folder() const { return folder_; }
    /// The number of the frame that has that file name, if one has.
    [[nodiscard]] std::optional<std::size_t> numberIn(const std::string& name) const;
    /// Those that are on disk, by number.
    [[nodiscard]] std::map<std::size_t, std::filesystem::path> frames() const;

private:
    std::filesystem::path folder_;
    std::string before_;
    std::string after_;
    std::size_t digits_ = 0;
};

}  // namespace arclight
