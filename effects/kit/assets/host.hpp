#pragma once

#include "assets/embedded.hpp"
#include "effects/kit/effect.hpp"

namespace arclight {

struct Glyph;
struct PictureLibraries;
struct Typesetting;

/// What the program around the player can do. Each product makes one: the editor and the commands in
/// app/host, and the libraries in effects/api. Whatever is left null is refused, with a message that says
/// what to do.
struct Host {
    /// Gives a file's bytes by its name in the preset, or nothing if there is no such file.
    using Reader = std::function<std::optional<std::string>(const std::string& name)>;

    Registry effects;
    std::span<const EmbeddedFile>
        builtIns;  ///< The presets, and the files whose names start with "builtin:".
    std::string (*readAsset)(const std::filesystem::path& path, std::size_t mostBytes) = nullptr;
    std::vector<Glyph> (*shapeText)(const Typesetting& setting, const Assets& assets,
                                    std::vector<std::string>& warnings) = nullptr;
    const PictureLibraries* pictures = nullptr;  ///< For all formats but PNG, JPEG and the like.
    /// `sequenceRate` is in frames a second.
    std::unique_ptr<Clip> (*openClip)(const std::filesystem::path& folder, const std::string& name,
                                      double sequenceRate) = nullptr;
    Reader reader;  ///< A game's own way to its files. It takes the place of `readAsset`.

    /// The core library has no fonts, no art and no presets.
    [[nodiscard]] bool isCore() const { return shapeText == nullptr; }
};

/// Scenes and assets share their host.
using HostPtr = std::shared_ptr<const Host>;

}  // namespace arclight
