#include "app/export/sheet/atlas.hpp"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "effects/scene/preset/write_value.hpp"
#include "gfx/base/files.hpp"

namespace arclight {
namespace {

OrderedJson sizeToJson(glm::ivec2 size) {
    return {{"w", size.x}, {"h", size.y}};
}

OrderedJson boxToJson(glm::ivec2 corner, glm::ivec2 size) {
    return {{"x", corner.x}, {"y", corner.y}, {"w", size.x}, {"h", size.y}};
}

}  // namespace

Atlas::Page pageOf(const std::filesystem::path& image, std::size_t index) {
    const std::string stem = toText(image.stem()) + (index == 0 ? "" : fmt::format("-page{}", index + 1));
    return {stem + toText(image.extension()), stem + ".json"};
}

std::string texturePackerJson(const Atlas& atlas, std::size_t page) {
    // Rounding the running total keeps the whole animation to its length.
    const auto millisecondsAt = [&](std::size_t frame) {
        return std::llround(static_cast<double>(frame) * 1000 / atlas.fps);
    };
    OrderedJson root{{"frames", OrderedJson::object()}, {"animations", OrderedJson::object()}};
    for (std::size_t i = 0; i < atlas.cells.size(); ++i) {
        const Atlas::Cell& cell = atlas.cells[i];
        const std::string key = fmt::format("{}-{:04}", atlas.keyPrefix, i);
        if (page == 0) root["animations"][atlas.name].push_back(key);
        if (cell.page != page) continue;
        root["frames"][key] = {{"frame", boxToJson(cell.position, cell.source.size())},
                               {"rotated", false},
                               {"trimmed", cell.source.size() != atlas.frameSize},
                               {"spriteSourceSize", boxToJson(cell.source.min, cell.source.size())},
                               {"sourceSize", sizeToJson(atlas.frameSize)},
                               {"duration", millisecondsAt(i + 1) - millisecondsAt(i)}};
        // PixiJS reads the first, and most others the second.
        for (const char* name : {"anchor", "pivot"}) {
            if (atlas.pivot)
                root["frames"][key][name] = {{"x", numberToJson(atlas.pivot->x)},
                                             {"y", numberToJson(atlas.pivot->y)}};
        }
    }
    root["meta"] = {{"app", kAtlasApp},
                    {"version", "1.0"},
                    {"image", atlas.pages[page].image},
                    {"format", "RGBA8888"},
                    {"size", sizeToJson(atlas.pages[page].size)},
                    {"scale", "1"},
                    {"fps", numberToJson(atlas.fps)},
                    {"loop", atlas.loops},
                    {"premultipliedAlpha", atlas.premultiplied}};
    if (atlas.columns > 0) {
        root["meta"]["columns"] = atlas.columns;
        root["meta"]["rows"] = atlas.pages[page].size.y / atlas.frameSize.y;
    }
    for (std::size_t other = 1; page == 0 && other < atlas.pages.size(); ++other) {
        root["meta"]["related_multi_packs"].push_back(atlas.pages[other].json);
    }
    return prettyJson(root);
}

}  // namespace arclight
