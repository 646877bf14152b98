#include "effects/scene/preset/read_delivery.hpp"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "effects/kit/json/names.hpp"

namespace arclight {
namespace {

void readExportKeys(const Members& members, ValueReader& values, ExportSettings& settings) {
    values.readInto(settings, members, exportTable());
    if (settings.columns > 0 && !members.find("sheet")) settings.sheet = true;
}

void requireObject(const Node& node, std::size_t most) {
    if (!node.json.is_object()) node.failExpecting("an object in { }");
    if (node.json.size() > most)
        node.fail(fmt::format("it has {} items; the limit is {}", node.json.size(), most));
}

}  // namespace

UnknownKeys readExportBlock(const Node& block, ValueReader& values, ExportSettings& settings) {
    const Members members(block, keysOf(exportTable().schema()), values.warnings,
                          keysOf(sceneTable().schema()));
    readExportKeys(members, values, settings);
    return members.unknown();
}

std::vector<Deliverable> readOutputs(const Node& list, ValueReader& values) {
    std::vector<Deliverable> outputs;
    for (const Node& node : list.items(kMostOutputs)) {
        const Members members(node, keysOf(exportTable().schema(), {"file"}), values.warnings);
        Deliverable& output = outputs.emplace_back();
        output.file = readPath(members.require("file"), {});
        output.unknown = members.unknown();
        readExportKeys(members, values, output.settings);
    }
    return outputs;
}

std::vector<Skin> readSkins(const Node& block) {
    requireObject(block, kMostSkins);
    std::vector<Skin> skins;
    for (const auto& member : block.json.items()) {
        const Node node{member.value(), childPath(block.path, abridged(member.key()))};
        // The name becomes part of files' names.
        if (!isInputName(member.key())) node.fail("a skin's name may have letters, digits, spaces, _ and -");
        requireObject(node, kMostSkinChanges);
        Skin& skin = skins.emplace_back();
        skin.name = member.key();
        for (const auto& change : node.json.items())
            skin.changes.push_back({change.key(), dumped(change.value())});
    }
    return skins;
}

}  // namespace arclight
