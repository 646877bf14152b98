#pragma once

#include "effects/player/presets.hpp"

namespace arclight {

/// The host of the editor and the commands, which can do everything.
const HostPtr& desktopHost();

// The functions of effects/player/presets.hpp, with that host.

inline std::vector<std::string> builtInPresetNames() {
    return builtInPresetNames(*desktopHost());
}

inline LoadedPreset openPreset(const std::string& source, std::span<const Override> overrides = {},
                               PresetOrigin origin = {}) {
    return openPreset(desktopHost(), source, overrides, std::move(origin));
}

inline LoadedPreset openBuiltInPreset(std::string_view name, std::span<const Override> overrides = {}) {
    return openBuiltInPreset(desktopHost(), name, overrides);
}

}  // namespace arclight
