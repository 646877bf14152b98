#include "app/document/preferences.hpp"

#include <nlohmann/json.hpp>

#include "app/platform/staging.hpp"
#include "app/platform/system.hpp"
#include "gfx/base/files.hpp"
#include "gfx/base/limits.hpp"

namespace arclight {
namespace {

constexpr std::size_t kMostRecent = 10;

std::filesystem::path preferencesFile() {
    return configFolder() / "settings.json";
}

}  // namespace

NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE_WITH_DEFAULT(Preferences, recentFiles, layersWidth, inspectorWidth,
                                                timelineHeight, jsonHeight)

Preferences Preferences::load() try {
    return nlohmann::json::parse(readFile(preferencesFile(), limits::kPresetBytes));
} catch (const std::exception&) {
    return {};
}

void Preferences::saveChanges(const Preferences& before) const {
    Preferences merged = load();
    for (const auto size : {&Preferences::layersWidth, &Preferences::inspectorWidth,
                            &Preferences::timelineHeight, &Preferences::jsonHeight}) {
        if (this->*size != before.*size) merged.*size = this->*size;
    }
    for (std::size_t i = recentFiles.size(); recentFiles != before.recentFiles && i-- > 0;) {
        if (i == 0 || std::ranges::count(before.recentFiles, recentFiles[i]) == 0)
            merged.noteRecent(toPath(recentFiles[i]));
    }
    std::filesystem::create_directories(configFolder());
    saveFile(preferencesFile(),
             nlohmann::json(merged).dump(2, ' ', false, nlohmann::json::error_handler_t::replace));
}

void Preferences::noteRecent(const std::filesystem::path& file) {
    const std::string name = toText(canonicalPath(file.parent_path()) / file.filename());
    std::erase(recentFiles, name);
    recentFiles.insert(recentFiles.begin(), name);
    recentFiles.resize(std::min(recentFiles.size(), kMostRecent));
}

}  // namespace arclight
