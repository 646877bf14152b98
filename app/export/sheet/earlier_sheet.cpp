#include "app/export/sheet/earlier_sheet.hpp"

#include <algorithm>
#include <map>

#include <nlohmann/json.hpp>

#include "app/export/sheet/godot_files.hpp"
#include "gfx/base/files.hpp"
#include "gfx/base/limits.hpp"

namespace arclight {
namespace {

/// Adds a page's frames to `atlas`. Returns false, and adds nothing, unless we wrote its JSON as that page.
bool readPage(const std::filesystem::path& image, std::size_t index, Atlas& atlas) try {
    const auto json = nlohmann::json::parse(textOf(image.parent_path() / toPath(pageOf(image, index).json)));
    const auto& meta = json.at("meta");
    if (meta.at("app") != kAtlasApp || json.at("animations").empty() != (index > 0)) return false;

    const auto pair = [](const auto& object, const char* x, const char* y) {
        return glm::ivec2(object.at(x).template get<int>(), object.at(y).template get<int>());
    };
    // Past frame 9999 the keys' own order is not the frames'.
    std::map<std::pair<std::size_t, std::string>, Atlas::Cell> cells;
    for (const auto& [key, frame] : json.at("frames").items()) {
        const glm::ivec2 corner = pair(frame.at("spriteSourceSize"), "x", "y");
        cells[{key.size(), key}] = {
            index, pair(frame.at("frame"), "x", "y"), {corner, corner + pair(frame.at("frame"), "w", "h")}};
        atlas.frameSize = pair(frame.at("sourceSize"), "w", "h");
    }
    atlas.fps = meta.at("fps");
    atlas.loops = meta.at("loop");
    atlas.pages.push_back(pageOf(image, index));
    for (const auto& [key, cell] : cells) atlas.cells.push_back(cell);
    return true;
} catch (const std::exception&) {
    return false;
}

}  // namespace

std::string textOf(const std::filesystem::path& file) {
    return std::filesystem::is_regular_file(file) ? readFile(file, limits::kAssetBytes) : "";
}

EarlierSheet::EarlierSheet(const std::filesystem::path& image) {
    Atlas atlas;
    // The first page may be gone, and the others still there.
    readPage(image, 0, atlas);
    for (std::size_t index = 1; readPage(image, index, atlas);) ++index;
    for (const Atlas::Page& page : atlas.pages) pageFiles.insert(pageFiles.end(), {page.image, page.json});

    // The resource has no room for a mark, but it follows from the atlas.
    const std::string name = toText(image.stem()) + ".tres";
    const std::string resource = textOf(image.parent_path() / toPath(name));
    for (const GodotVersion version : {GodotVersion::Three, GodotVersion::Four}) {
        if (resource == godotSpriteFrames(atlas, version)) godotFile = name;
    }
    const std::string scene = toText(image.stem()) + ".tscn";
    if (isOurGodotScene(textOf(image.parent_path() / toPath(scene)))) godotScene = scene;
}

bool EarlierSheet::wrote(const std::string& name) const {
    return name == godotFile || name == godotScene || std::ranges::count(pageFiles, name) > 0;
}

}  // namespace arclight
