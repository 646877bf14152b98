#include "effects/player/presets.hpp"

#include <set>

#include <fmt/format.h>

#include "effects/kit/json/names.hpp"
#include "gfx/base/error.hpp"
#include "gfx/base/files.hpp"
#include "gfx/base/platform.hpp"

namespace arclight {
namespace {

std::optional<std::string_view> builtInText(const Host& host, std::string_view name) {
    return findEmbedded(host.builtIns, fmt::format("presets/{}.json", name));
}

}  // namespace

std::vector<std::string> builtInPresetNames(const Host& host) {
    std::set<std::string> names;
    for (const EmbeddedFile& file : host.builtIns) {
        if (file.name.starts_with("presets/")) names.insert(toText(toPath(file.name).stem()));
    }
    return {names.begin(), names.end()};
}

bool namesBuiltInPreset(const Host& host, const std::string& source) {
    std::error_code unreadable;
    return builtInText(host, source) &&
           !(kHasDisk && std::filesystem::is_regular_file(toPath(source), unreadable));
}

LoadedPreset openBuiltInPreset(const HostPtr& host, std::string_view name,
                               std::span<const Override> overrides) {
    const auto text = builtInText(*host, name);
    if (!text && host->isCore())
        throw InputError(
            "there is no such file, and the core library has no built-in presets; `arclight pack --core` "
            "writes one out");
    if (!text)
        throw InputError("there is no such file or built-in preset; " +
                         suggestName(builtInPresetNames(*host), name));
    LoadedPreset preset = readPreset(*text, host, overrides);
    preset.scene.source = {};  // Saving it makes a new file.
    return preset;
}

LoadedPreset openPreset(const HostPtr& host, const std::string& source, std::span<const Override> overrides,
                        PresetOrigin origin) try {
    const std::filesystem::path path = toPath(source);
    std::error_code unreadable;
    const bool bareName = !path.has_extension() && !path.has_parent_path();
    if (namesBuiltInPreset(*host, source) ||
        (bareName && !(kHasDisk && std::filesystem::exists(path, unreadable)))) {
        return openBuiltInPreset(host, source, overrides);
    }
    if (!kHasDisk || host->readFile == nullptr) throw InputError("a page reads no files");
    std::string text = host->readFile(path, kMostPresetText);
    if (origin.folder.empty()) origin.folder = path.parent_path();
    LoadedPreset preset = readPreset(text, host, overrides, std::move(origin));
    preset.text = std::move(text);
    return preset;
} catch (const InputError& error) {
    throw InputError(fmt::format("{}: {}", source, error.what()));
}

}  // namespace arclight
