#pragma once

#include "effects/scene/scene.hpp"

// Reads a preset's JSON into a Scene, and writes a Scene back as JSON.

namespace arclight {

constexpr int kPresetVersion = 3;

/// Something to tell the user about one place in a preset.
struct Note {
    /// What the note is about. Code should test this, and never the message.
    enum class Topic { Other, UnknownKey, ShaderValue };

    std::string path;  ///< Such as "layers.0.params.sway"; empty for the whole file.
    std::string message;
    Topic topic = Topic::Other;

    [[nodiscard]] std::string text() const { return path.empty() ? message : path + ": " + message; }
};

/// A scene, with the warnings from reading it.
struct LoadedPreset {
    Scene scene;
    std::vector<Note> warnings;
    std::string text;  ///< The text of its file, if it came from one.
};

/// Where a preset's shaders come from. They are loaded along with the preset, because their headers say which
/// values it may set.
struct PresetOrigin {
    std::filesystem::path folder;
    ShaderCache shaders;  ///< Shaders that are loaded already, and need not be read again.
};

/// The most bytes that a preset's text may have: the limit for the JSON, plus that for packed files in
/// base64.
constexpr std::size_t kMostPresetText = limits::kPresetBytes + limits::kPackedBytes / 3 * 4 + 4;

/// Reads a preset. It forgives many variations in how people type one, which docs/presets.md lists. Throws
/// InputError, with the line or path and the cause.
LoadedPreset readPreset(std::string_view text, const HostPtr& host, std::span<const Override> overrides = {},
                        PresetOrigin origin = {});

/// Applies overrides to a scene in memory, as `readPreset` would. Its shaders are not read again.
LoadedPreset overridden(const Scene& scene, std::span<const Override> overrides);

/// Returns the scene with the shaders that it currently names, from the cache or else from their files. Every
/// value, key and link is kept, as if the preset were saved and opened again. Throws InputError if the new
/// shaders make its links form a loop.
Scene withShaders(const Scene& scene, const ShaderCache& cache);

/// What saving does with the JSON keys that the scene's file already had.
enum class OldKeys {
    Kept,    ///< They stay as they were typed. Only the values that have changed are rewritten.
    Pruned,  ///< The file is written as a new one would be, except around its comments.
};

/// Returns the scene's JSON. A scene that was read from text keeps that text's order, layout and comments.
/// Any other scene is written with only what differs from the defaults, plus each layer's id, sway and
/// jaggedness.
std::string writePreset(const Scene& scene, OldKeys oldKeys = OldKeys::Kept);

}  // namespace arclight
