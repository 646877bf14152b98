// keep_release FOLDER makes a release's fixtures. It adds every built-in preset to the folder. Then it saves
// anew, and draws, each preset below it that has no picture yet. It fails if the schema has a key that the
// fixtures of no release use.
#include <set>

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "app/host/desktop_host.hpp"
#include "app/platform/staging.hpp"
#include "app/platform/subprocess.hpp"
#include "gfx/base/files.hpp"

namespace arclight::test {
namespace {

namespace fs = std::filesystem;

void keep(Scene scene, const fs::path& file) {
    constexpr int kLongestSide = 256;
    const fs::path picture = fs::path(file).replace_extension(".png");
    if (fs::exists(picture)) return;
    const glm::ivec2 canvas = scene.settings.canvas;
    scene.exporting.size = canvas * kLongestSide / std::max(canvas.x, canvas.y);
    saveFile(file, writePreset(scene));
    Subprocess render({ARCLIGHT_PROGRAM, "render", toText(file), "-o", toText(picture)});
    if (!render.finish()) throw std::runtime_error(render.messages());
}

std::vector<fs::path> presetsBelow(const fs::path& folder) {
    std::vector<fs::path> files(fs::recursive_directory_iterator(folder), {});
    std::erase_if(files, [](const fs::path& file) {
        return file.extension() != ".json" || file.parent_path().filename() == "files";
    });
    return files;
}

/// Keys are named by their paths, such as "export.fps". An effect's start from its name, as in "bolt.sway".
using Keys = std::set<std::string>;
using nlohmann::json;

void addAllowedKeys(const json& schema, const std::string& path, Keys& keys) {
    const json properties = schema.value("properties", json::object());
    for (const auto& [key, below] : properties.items()) {
        keys.insert(path + key);
        addAllowedKeys(below, path + key + '.', keys);
    }
    if (const json items = schema.value("items", json()); items.is_object())
        addAllowedKeys(items, path, keys);
}

void removeUsedKeys(const json& value, const std::string& path, Keys& keys) {
    if (value.is_array()) {
        for (const json& item : value) removeUsedKeys(item, path, keys);
    } else if (value.is_object()) {
        for (const auto& [key, below] : value.items()) {
            keys.erase(path + key);
            removeUsedKeys(below, (key == "params" ? value.value("effect", "") : path + key) + '.', keys);
        }
    }
}

void requireEveryKey(const fs::path& releases) {
    const json schema = json::parse(
        readFile(fs::path(ARCLIGHT_PROGRAM).replace_filename("preset.schema.json"), limits::kPackedBytes));
    Keys unused;
    addAllowedKeys(schema, "", unused);
    unused.erase("$schema");
    for (const json& rule : schema["properties"]["layers"]["items"]["allOf"]) {
        const std::string effect = rule["if"]["properties"]["effect"]["const"];
        addAllowedKeys(rule["then"]["properties"]["params"], effect + '.', unused);
    }
    for (const fs::path& file : presetsBelow(releases))
        removeUsedKeys(json::parse(readFile(file, limits::kPresetBytes)), "", unused);
    for (const std::string& key : unused) fmt::print(stderr, "{}\n", key);
    if (!unused.empty())
        throw std::runtime_error("No fixture has those keys. Use each in a preset in features/.");
}

void keepAll(const fs::path& folder) {
    fs::create_directories(folder);
    for (const std::string& name : builtInPresetNames())
        keep(openBuiltInPreset(name).scene, folder / (name + ".json"));
    for (const fs::path& file : presetsBelow(folder)) keep(openPreset(toText(file)).scene, file);
    requireEveryKey(folder / "..");
}

}  // namespace
}  // namespace arclight::test

int main(int argc, char** argv) try {
    if (argc != 2) throw std::runtime_error("usage: keep_release FOLDER");
    arclight::test::keepAll(std::filesystem::absolute(argv[1]));
    return 0;
} catch (const std::exception& error) {
    fmt::print(stderr, "{}\n", error.what());
    return 1;
}
