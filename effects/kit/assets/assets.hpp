#pragma once

#include <filesystem>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "effects/kit/assets/host.hpp"
#include "effects/kit/assets/packed_files.hpp"
#include "effects/kit/params/file_type.hpp"
#include "gfx/base/error.hpp"
#include "gfx/base/limits.hpp"
#include "gfx/frame/texture_data.hpp"

namespace arclight {

/// Starts the name of a file that is compiled in, as in "builtin:fonts/sans.ttf".
constexpr std::string_view kBuiltInPrefix = "builtin:";

/// Whether the name is a path, and not that of a built-in or packed file.
inline bool isOnDisk(std::string_view name) {
    return !name.empty() && !name.starts_with(kBuiltInPrefix) && !name.starts_with(kPackedPrefix);
}

/// A file that a preset names is missing or unusable.
class AssetError : public InputError {
public:
    AssetError(std::string fileName, std::string_view cause);

    std::string name;  ///< As the preset has it.
};

class ClipReader;

/// Finds the files that a preset names. Images are decoded once, and shared while anything holds them.
/// Copies share them too, from any thread. Failures are AssetErrors.
class Assets {
public:
    /// Paths start from `folder`. With a null host, only packed files can be read.
    explicit Assets(HostPtr host, std::filesystem::path folder = {});

    [[nodiscard]] const Host& host() const { return *host_; }

    PackedFiles packed;
    /// Is told of each text that is set with these.
    std::function<void(const Typesetting&, const std::vector<Glyph>&)> onTypeset;

    /// Makes `name` mean this picture, for as long as it lives.
    void provide(const std::string& name, FileType type, const TextureDataPtr& art);

    /// Null for an empty name.
    TextureDataPtr image(const std::string& name, FileType type = FileType::Image);
    /// For a picture that is read on the CPU: a drawing is made that many texels wide.
    TextureDataPtr image(const std::string& name, float width);
    /// An `owner` that asks again gets the same one, for as long as anything holds that.
    std::shared_ptr<ClipReader> clip(const std::string& name, double sequenceRate, std::uint64_t owner);
    /// About the pictures that this copy has given since the last call.
    std::vector<std::string> takeWarnings() { return std::exchange(warnings_, {}); }

    [[nodiscard]] std::string bytes(const std::string& name,
                                    std::size_t mostBytes = limits::kAssetBytes) const;
    [[nodiscard]] bool has(const std::string& name) const;

private:
    struct Decoded;

    HostPtr host_;
    std::filesystem::path folder_;
    std::shared_ptr<Decoded> decoded_;
    std::vector<std::string> warnings_;
};

}  // namespace arclight
