#pragma once

#include "effects/scene/scene.hpp"

namespace arclight {

constexpr int kPresetVersion = 3;

/// Something to tell the user about one place in a preset.
struct Note {
    /// Code goes by this, and never by the message.
    enum class Topic { Other, UnknownKey, ShaderValue };

    std::string path;  ///< Such as "layers.0.params.sway"; empty for the whole file.
    std::string message;
    Topic topic = Topic::Other;

    [[nodiscard]] std::string text() const { return path.empty() ? message : path + ": " + message; }
};

/// Replaces one value of a preset as it is read. `value` is JSON, or bare text.
struct Override {
    std::string path;
    std::string value;
};

struct LoadedPreset {
    Scene scene;
    std::vector<Note> warnings;
    std::string text;  ///< Of its file, if it came from one.
};

/// Where a preset's shaders come from. They are read with it, as they say which values it has.
struct PresetOrigin {
    std::filesystem::path folder;
    ShaderCache shaders;  ///< These are not read again.
};

/// Of a preset's text: its own limit, and its packed files in base64.
constexpr std::size_t kMostPresetText = limits::kPresetBytes + limits::kPackedBytes / 3 * 4 + 4;

/// Reads a preset as people type them; docs/presets.md lists what is forgiven.
/// Throws InputError, with the line or path and the cause.
LoadedPreset readPreset(std::string_view text, const HostPtr& host, std::span<const Override> overrides = {},
                        PresetOrigin origin = {});

/// The same for a scene in memory. It keeps the shaders that it has.
LoadedPreset overridden(const Scene& scene, std::span<const Override> overrides);

/// The scene with the shaders that it now names, from the cache or else from their files. Every value, key
/// and link stays, as when the preset is saved and opened again. Throws InputError if links now form a loop.
Scene withShaders(const Scene& scene, const ShaderCache& cache);

/// What becomes of the keys that a scene's file had.
enum class OldKeys {
    Kept,    ///< Only what has changed since is written anew.
    Pruned,  ///< It is written as a new file would be, except round its comments.
};

/// A scene that was read from text keeps that text's order, layout and comments. Any other is written with
/// only what differs from the defaults, and with each layer's id, sway and jaggedness.
std::string writePreset(const Scene& scene, OldKeys oldKeys = OldKeys::Kept);

}  // namespace arclight
