#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <vector>

namespace arclight {

enum class FileFormat { Png, Exr, Gif, Mp4, WebM, Mov };

/// What an output's name asks for.
class Destination {
public:
    /// Throws InputError for an unknown extension. Only the file's own name may hold a %04d.
    explicit Destination(const std::filesystem::path& path);

    [[nodiscard]] FileFormat format() const { return format_; }
    [[nodiscard]] bool isVideo() const { return format_ != FileFormat::Png && format_ != FileFormat::Exr; }
    [[nodiscard]] bool isSequence() const { return digits_.has_value(); }

    /// Tells one seed's files from another's.
    [[nodiscard]] Destination forSeed(std::uint32_t seed) const;

    /// `number` matters only in a sequence.
    [[nodiscard]] std::filesystem::path file(std::int64_t number = 0) const;
    /// The numbers of this sequence's files that are there already.
    [[nodiscard]] std::vector<std::int64_t> framesOnDisk() const;

private:
    std::filesystem::path folder_;
    std::string before_;  ///< The name up to its number, or else up to its extension.
    std::optional<int> digits_;
    std::string after_;
    FileFormat format_;
};

}  // namespace arclight
