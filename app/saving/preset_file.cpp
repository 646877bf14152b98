#include "app/saving/preset_file.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "app/host/desktop_host.hpp"
#include "app/platform/staging.hpp"
#include "app/saving/sources.hpp"
#include "effects/kit/json/names.hpp"
#include "gfx/base/files.hpp"

namespace arclight {

void requirePresetName(const std::filesystem::path& file) {
    std::error_code absent;
    for (const auto& name : {file, std::filesystem::exists(file, absent) ? followLinks(file) : file}) {
        if (findName(kPresetEndings, toText(name.extension()))) continue;
        throw InputError(fmt::format("a preset's name must end in {}, and \"{}\" does not",
                                     fmt::join(kPresetEndings, " or "), toText(name)));
    }
}

std::shared_ptr<const PresetSource> checkedSource(const Scene& scene, const std::filesystem::path& file,
                                                  OldKeys oldKeys) try {
    const PresetOrigin origin{.folder = scene.folder, .shaders = shadersOf(scene)};
    return readPreset(writePreset(scene, oldKeys), desktopHost(), {}, origin).scene.source.value;
} catch (const InputError& error) {
    throw InputError(fmt::format("\"{}\" was not written, as it could not be opened again: {}", toText(file),
                                 error.what()));
}

std::shared_ptr<const PresetSource> savePreset(const Scene& scene, const std::filesystem::path& file,
                                               OldKeys oldKeys) {
    Sources(scene, {}).protect(file);
    std::shared_ptr<const PresetSource> written = checkedSource(scene, file, oldKeys);
    saveFile(file, written->text);
    return written;
}

}  // namespace arclight
