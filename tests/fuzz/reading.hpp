#pragma once

#include "effects/player/registry.hpp"
#include "effects/scene/preset/preset.hpp"

namespace arclight::test {

/// The fuzzer's file names must not reach this machine's files.
inline std::optional<std::string> noFile(const std::string& /*name*/) {
    return std::nullopt;
}

inline Scene readWithoutDisk(std::string_view text) {
    return readPreset(text, registeredEffects(), {}, {.reader = noFile}).scene;
}

}  // namespace arclight::test
