#pragma once

#include "assets/embedded.hpp"
#include "effects/kit/effect.hpp"

namespace arclight {

struct Glyph;
struct PictureLibraries;
struct Typesetting;

/// What a product can do: which effects it has, and how it reads files, text and video. The editor and the
/// commands make their Host in app/host, and the libraries make theirs in effects/api. A feature that is left
/// null is refused, with a message that says what to do.
struct Host {
    /// Gives a file's bytes by its name in the preset, or nothing if there is no such file.
    using Reader = std::function<std::optional<std::string>(const std::string& name)>;

    Registry effects;
    /// The built-in presets, and the files whose names start with "builtin:".
    std::span<const EmbeddedFile> builtIns;
    std::string (*readFile)(const std::filesystem::path& path, std::size_t mostBytes) = nullptr;
    std::vector<Glyph> (*shapeText)(const Typesetting& setting, const Assets& assets,
                                    std::vector<std::string>& warnings) = nullptr;
    const PictureLibraries* pictures = nullptr;  ///< Decoders for formats beyond PNG, JPEG and the like.
    /// `sequenceRate` is in frames a second.
    std::unique_ptr<Clip> (*openClip)(const std::filesystem::path& folder, const std::string& name,
                                      double sequenceRate) = nullptr;
    Reader reader;  ///< The game's own callback for reading files. If set, it replaces `readFile`.

    /// Whether this is the core library, which has no fonts, no art and no presets.
    [[nodiscard]] bool isCore() const { return shapeText == nullptr; }
};

/// Scenes and assets share their host.
using HostPtr = std::shared_ptr<const Host>;

}  // namespace arclight
