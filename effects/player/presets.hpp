#pragma once

#include "effects/scene/preset/preset.hpp"

// Opens presets, from files or from those that are built in.

namespace arclight {

std::vector<std::string> builtInPresetNames(const Host& host);

/// Whether `source` means a built-in preset. A file of the same name takes precedence.
bool namesBuiltInPreset(const Host& host, const std::string& source);

/// Opens a file or a built-in preset. Throws an InputError that starts with `source`. The files that the
/// preset names are looked for in its own folder, unless `origin` gives another.
LoadedPreset openPreset(const HostPtr& host, const std::string& source,
                        std::span<const Override> overrides = {}, PresetOrigin origin = {});

LoadedPreset openBuiltInPreset(const HostPtr& host, std::string_view name,
                               std::span<const Override> overrides = {});

}  // namespace arclight
