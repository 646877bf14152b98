#include "app/document/library.hpp"

#include <fmt/format.h>

#include "app/document/edits/layer_edits.hpp"
#include "app/document/file_names.hpp"
#include "app/host/desktop_host.hpp"
#include "app/platform/system.hpp"
#include "app/saving/preset_file.hpp"
#include "assets/embedded.hpp"
#include "gfx/base/files.hpp"

namespace arclight {
namespace {

std::filesystem::path ownPresets() {
    return configFolder() / "presets";
}

std::filesystem::path ownLayers() {
    return configFolder() / "layers";
}

std::vector<std::filesystem::path> presetsIn(const std::filesystem::path& folder) {
    std::vector<std::filesystem::path> files;
    std::error_code missing;
    for (const auto& entry : std::filesystem::directory_iterator(folder, missing)) {
        if (entry.path().extension() == ".json") files.push_back(entry.path());
    }
    std::ranges::sort(files);
    return files;
}

void addEntry(std::vector<LibraryEntry>& entries, const std::filesystem::path& file,
              const char* category) try {
    if (std::ranges::count(entries, file, &LibraryEntry::file) == 0)
        entries.push_back({toText(file.stem()), category, openPreset(toText(file)).scene, file});
} catch (const InputError&) {
    return;  // Opening it by name says why.
}

std::filesystem::path freeFile(const std::filesystem::path& folder, std::string name) {
    constexpr std::size_t kLongest = 120;
    if (name.empty() || name.size() > kLongest) name = "untitled";
    // What no system allows in a name, or would hide the file.
    const auto barred = [](unsigned char c) {
        return c < ' ' ||
               std::string_view(R"(/\:*?"<>|.)").find(static_cast<char>(c)) != std::string_view::npos;
    };
    std::ranges::replace_if(name, barred, '-');
    std::filesystem::create_directories(folder);
    std::filesystem::path file = folder / toPath(name + ".json");
    for (int n = 2; std::filesystem::exists(file); ++n)
        file = folder / toPath(fmt::format("{} {}.json", name, n));
    return file;
}

}  // namespace

const Scene& starters() {
    static const Scene scene =
        readPreset(findEmbedded(embeddedEditorFiles(), "starters.json").value_or(""), desktopHost()).scene;
    return scene;
}

bool isStarter(const Layer& layer) {
    const std::optional<std::size_t> parent = starters().indexOf(layer.settings.parent);
    return parent && starters().layers[*parent].settings.parent.empty();
}

std::vector<LibraryEntry> readLibrary(std::span<const std::string> recent) {
    std::vector<LibraryEntry> entries;
    for (const auto& file : presetsIn(ownPresets())) addEntry(entries, file, kOwnPresetsCategory);
    for (const std::string& file : recent) addEntry(entries, toPath(file), kOwnPresetsCategory);
    for (const auto& file : presetsIn(ownLayers())) addEntry(entries, file, kOwnLayersCategory);

    const auto own = std::ssize(entries);
    for (const std::string& name : builtInPresetNames()) {
        Scene scene = openBuiltInPreset(name).scene;
        entries.push_back({name, scene.settings.category, scene});
    }
    // Whole effects come before their parts.
    const std::vector<std::string> categories{"Spells", "Weather", "Titles", "Science", "Scenes", "Basics"};
    std::ranges::stable_sort(entries.begin() + own, entries.end(), {}, [&](const LibraryEntry& entry) {
        return std::pair(std::ranges::find(categories, entry.category), entry.category);
    });
    return entries;
}

std::filesystem::path keepPreset(Scene scene, const std::string& name) {
    std::filesystem::path file = freeFile(ownPresets(), name);
    rebase(scene, ownPresets());
    savePreset(scene, file);
    return file;
}

std::filesystem::path keepLayers(const Scene& scene, const LayerIds& ids) {
    const Layer* last = ids.empty() ? nullptr : findLayer(scene, ids.back());
    if (last == nullptr) throw InputError("Select the layers to keep");
    std::filesystem::path file = freeFile(ownLayers(), last->label());
    savePreset(layersAlone(scene, ids), file);
    return file;
}

}  // namespace arclight
