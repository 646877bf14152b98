#include "app/saving/preset_file.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "app/platform/staging.hpp"
#include "app/saving/sources.hpp"
#include "effects/kit/files.hpp"
#include "effects/player/registry.hpp"
#include "effects/scene/preset/names.hpp"
#include "effects/scene/preset/preset.hpp"

namespace arclight {

void requirePresetName(const std::filesystem::path& file) {
    std::error_code absent;
    for (const auto& name : {file, std::filesystem::exists(file, absent) ? followLinks(file) : file}) {
        if (findName(kPresetEndings, toText(name.extension()))) continue;
        throw InputError(fmt::format("a preset's name must end in {}, and \"{}\" does not",
                                     fmt::join(kPresetEndings, " or "), toText(name)));
    }
}

std::string savePreset(const Scene& scene, const std::filesystem::path& file) {
    Sources(scene, {}).protect(file);
    std::string text = writePreset(scene);
    try {
        readPreset(text, registeredEffects(), {}, {.folder = scene.folder, .shaders = shadersOf(scene)});
    } catch (const InputError& error) {
        throw InputError(fmt::format("\"{}\" was not written, as it could not be opened again: {}",
                                     toText(file), error.what()));
    }
    saveFile(file, text);
    return text;
}

}  // namespace arclight
