#pragma once

#include <optional>
#include <span>
#include <string_view>

namespace arclight {

/// A file compiled into the program by assets/embed.cmake.
struct EmbeddedFile {
    std::string_view name;
    std::string_view bytes;
};

std::span<const EmbeddedFile> embeddedShaders();
std::span<const EmbeddedFile> embeddedAssets();
/// The core library's assets are only the built-in filters and shaders.
std::span<const EmbeddedFile> embeddedCoreAssets();
/// Those that only the editor needs.
std::span<const EmbeddedFile> embeddedEditorFiles();
/// The pictures that `arclight doctor` expects.
std::span<const EmbeddedFile> embeddedSignatures();

inline std::optional<std::string_view> findEmbedded(std::span<const EmbeddedFile> files,
                                                    std::string_view name) {
    for (const EmbeddedFile& file : files) {
        if (file.name == name) return file.bytes;
    }
    return std::nullopt;
}

}  // namespace arclight
