#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <vector>

namespace arclight {

enum class FileFormat { Png, Exr, Gif, Mp4, WebM, Mov };

/// An export's output name, parsed into a file format and, for a sequence, a numbering pattern.
class Destination {
public:
    /// Throws InputError for an unknown extension. A %04d counts only in the file name, not in a folder's
    /// name.
    explicit Destination(const std::filesystem::path& path);

    [[nodiscard]] FileFormat format() const { return format_; }
    [[nodiscard]] bool isVideo() const { return format_ != FileFormat::Png && format_ != FileFormat::Exr; }
    [[nodiscard]] bool isSequence() const { return digits_.has_value(); }

    /// This destination with the seed added to its name, so that each seed gets its own files.
    [[nodiscard]] Destination forSeed(std::uint32_t seed) const;

    /// `number` matters only in a sequence.
    [[nodiscard]] std::filesystem::path file(std::int64_t number = 0) const;
    /// The frame numbers of this sequence's files that exist already.
    [[nodiscard]] std::vector<std::int64_t> framesOnDisk() const;

private:
    std::filesystem::path folder_;
    std::string before_;  ///< The name up to its number, or else up to its extension.
    std::optional<int> digits_;
    std::string after_;
    FileFormat format_;
};

}  // namespace arclight
