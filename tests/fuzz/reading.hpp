#pragma once

#include "app/host/desktop_host.hpp"
#include "effects/scene/preset/preset.hpp"

namespace arclight::test {

/// The fuzzer's file names must not reach this machine's files.
inline Scene readWithoutDisk(std::string_view text) {
    Host host = *desktopHost();
    host.readFile = nullptr;
    host.openClip = nullptr;
    return readPreset(text, std::make_shared<Host>(host)).scene;
}

}  // namespace arclight::test
