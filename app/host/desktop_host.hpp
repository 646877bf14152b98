#pragma once

#include "effects/player/presets.hpp"

namespace arclight {

/// The Host that the editor and the commands use. It has every capability.
const HostPtr& desktopHost();

// The functions of effects/player/presets.hpp, called with desktopHost().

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
