#include "effects/scene/preset/overrides.hpp"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "effects/scene/preset/outline.hpp"
#include "effects/scene/preset/write_value.hpp"
#include "effects/scene/value_edit.hpp"

namespace arclight {
namespace {

/// An object gains a key that it lacks, since the reader says whether that is a known one.
Json& descend(Json& node, const std::string& step, const Path& path) {
    if (node.is_null()) node = parseNumber(step) ? Json::array() : Json::object();
    if (node.is_object()) return node[step];
    for (std::size_t i = 0; node.is_array() && i < node.size(); ++i) {
        if (step == std::to_string(i) || (i < 3 && step == std::string(1, "xyz"[i]))) return node[i];
    }
    throw InputError(
        node.is_array()
            ? fmt::format("{}: there is no item \"{}\"; the list has {}", path.text, step, node.size())
            : fmt::format("{}: it is part of a single value; give all of that at once", path.text));
}

}  // namespace

Json jsonOf(Scene scene) {
    scene.files.clear();
    Json preset = outlineOf(scene).whole();
    preset.erase("files");
    for (std::size_t i = 0; i < scene.layers.size(); ++i) {
        const Layer& layer = scene.layers[i];
        for (const std::size_t index : layer.leftOut.value) {
            const ParamInfo& row = rowIn(layer.effect->schema, layer.params, index);
            // A null counts as left out, and still lets a path find its key.
            if (layer.params.values[index] == row.defaultValue)
                preset["layers"][i]["params"][row.key] = nullptr;
        }
    }
    return preset;
}

Json parseOverrideValue(const std::string& text) {
    const bool structured = text.starts_with('[') || text.starts_with('{') || text.starts_with('"');
    return structured && Json::accept(text) ? parseJson(text) : Json(text);
}

void applyOverride(Json& preset, const Scene& scene, const Path& path, const std::string& value) {
    using Part = Path::Part;
    const std::optional<Property>& property = path.property;
    Json* parent = &preset;
    for (const std::string& step : std::span(path.steps).first(path.steps.size() - 1))
        parent = &descend(*parent, step, path);
    // A shader's value that is at its default has not been written.
    if (property && property->axis && parent->is_null())
        *parent = valueToJson(property->info, property->value);
    const std::string& last = path.steps.back();
    if (path.part == Part::Binding && parent->is_object() && (last == "input" || last == "link"))
        parent->erase(last == "link" ? "input" : "link");

    Json& node = descend(*parent, last, path);
    node = parseOverrideValue(value);
    if (path.part >= Part::Keys && path.innerSteps == 0 && value == "null") node = nullptr;
    if (property && !property->axis && path.address.block == Block::Inputs) {
        // An input keeps its kind. Its limits are checked later, as they may change too.
        const ParamInfo row = Input{.value = property->value}.describe();
        node = valueToJson(row, readGiven(value, {.info = row}, path.text));
    }
    for (const auto& [layer, trackPath] : bindingsAt(scene, path)) {
        Json& bindings = (layer ? preset["layers"][*layer] : preset)["bind"];
        if (bindings.is_object()) bindings.erase(trackPath);
    }
}

}  // namespace arclight
