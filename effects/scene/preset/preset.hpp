#pragma once

#include "effects/scene/scene.hpp"

namespace arclight {

constexpr int kPresetVersion = 2;

/// Something to tell the user about one place in a preset.
struct Note {
    std::string path;  ///< Such as "layers.0.params.sway"; empty for the whole file.
    std::string message;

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

/// Reads a preset as people type them; docs/presets.md lists what is forgiven.
/// Throws InputError, with the line or path and the cause.
LoadedPreset readPreset(std::string_view text, Registry effects, std::span<const Override> overrides = {});

/// The override's path as messages spell it, with layers by number and keys as they are saved.
/// Throws InputError if it leads nowhere.
std::string spellPath(const Scene& scene, const Override& change);

/// Reads the override's value as one of that row. Throws InputError if it does not suit.
Value readOverride(const Override& change, const ParamInfo& row);

/// Writes every value, in a stable order.
std::string writePreset(const Scene& scene);

}  // namespace arclight
