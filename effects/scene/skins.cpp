#include "effects/scene/skins.hpp"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "effects/kit/json/names.hpp"
#include "effects/scene/preset/overrides.hpp"
#include "effects/scene/preset/read_value.hpp"
#include "effects/scene/preset/write_value.hpp"
#include "effects/scene/value_edit.hpp"

namespace arclight {

const Skin& skinNamed(const Scene& scene, std::string_view name) {
    std::vector<std::string> names;
    std::ranges::transform(scene.skins, std::back_inserter(names), &Skin::name);
    if (const auto index = findName(names, name)) return scene.skins[*index];
    if (names.empty()) names.emplace_back("none");
    throw InputError(
        fmt::format("there is no skin \"{}\"; the preset has {}", abridged(name), joined(names, ", ")));
}

LoadedPreset withSkin(const Scene& scene, const Skin& skin) try {
    LoadedPreset skinned = overridden(scene, skin.changes);
    skinned.scene.skins.clear();
    skinned.scene.outputs.clear();
    // Reading the preset has told of these already.
    std::erase_if(skinned.warnings, [](const Note& note) { return note.topic != Note::Topic::Other; });
    return skinned;
} catch (const InputError& error) {
    throw InputError(fmt::format("skins.{}: {}", skin.name, error.what()));
}

std::optional<Property> changedValue(const Scene& scene, const Override& change) try {
    std::optional<Property> property = findProperty(scene, change.path);
    if (!property || property->axis || change.value.starts_with("\"data:")) return std::nullopt;
    property->value = readGiven(change.value, *property, change.path);
    return property;
} catch (const InputError&) {
    return std::nullopt;
}

std::string jsonOfOverride(const std::string& value) {
    return value == "null" ? value : dumped(parseOverrideValue(value));
}

Override changeTo(std::string path, const ParamInfo& row, const Value& value) {
    return {std::move(path),
            valueToJson(row, value).dump(-1, ' ', false, OrderedJson::error_handler_t::replace)};
}

}  // namespace arclight
