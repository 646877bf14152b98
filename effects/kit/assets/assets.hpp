#pragma once

#include <filesystem>
#include <functional>
#include <memory>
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

/// The prefix of a file that is compiled into the program, as in "builtin:fonts/sans.ttf".
constexpr std::string_view kBuiltInPrefix = "builtin:";

/// Whether the name is a path, and not that of a built-in or packed file.
inline bool isOnDisk(std::string_view name) {
    return !name.empty() && !name.starts_with(kBuiltInPrefix) && !name.starts_with(kPackedPrefix);
}

/// A file that a preset names is missing or unusable.
class AssetError : public InputError {
public:
    AssetError(std::string fileName, std::string_view cause);

    std::string name;  ///< The file's name, as the preset spells it.
};

class ClipReader;

/// Finds and loads the files that a preset names. Each image is decoded once, and shared for as long as
/// anything holds it. Copies of an Assets share that cache, from any thread. Failures are AssetErrors.
class Assets {
public:
    /// Relative paths start from `folder`. With a null host, only packed files can be read.
    explicit Assets(HostPtr host, std::filesystem::path folder = {});

    [[nodiscard]] const Host& host() const { return *host_; }

    PackedFiles packed;
    /// Called with the glyphs of each text that is typeset with these assets.
    std::function<void(const Typesetting&, const std::vector<Glyph>&)> onTypeset;

    /// Makes `name` refer to a picture in memory, for as long as the caller keeps that picture alive.
    void provide(const std::string& name, FileType type, const TextureDataPtr& art);

    /// Returns null for an empty name.
    TextureDataPtr image(const std::string& name, FileType type = FileType::Image);
    /// Loads a picture that will be read on the CPU. A vector drawing is rasterised `width` texels wide.
    TextureDataPtr image(const std::string& name, float width);
    /// A picture that is made from others. `make` is called only if nothing still holds the last one of that
    /// `key`.
    TextureDataPtr derived(const std::string& key, const std::function<TextureDataPtr()>& make);
    /// Opens a clip. The same `owner` gets the same reader again, for as long as anything holds that reader.
    std::shared_ptr<ClipReader> clip(const std::string& name, double sequenceRate, std::uint64_t owner);
    /// The warnings about the pictures that this copy has returned since the last call.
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
