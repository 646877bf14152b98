// The schema describes presets as Arclight writes them. The reader forgives more.
#include <nlohmann/json.hpp>

#include "app/cli/commands.hpp"
#include "effects/player/registry.hpp"
#include "effects/scene/preset/preset.hpp"
#include "effects/scene/preset/write_value.hpp"

namespace arclight::cli {
namespace {

OrderedJson propertiesOf(const Schema& schema);

OrderedJson closedObject(OrderedJson properties) {
    return {{"type", "object"}, {"properties", std::move(properties)}, {"additionalProperties", false}};
}

OrderedJson bounded(bool whole, Range limits) {
    return {{"type", whole ? "integer" : "number"},
            {"minimum", numberToJson(limits.min)},
            {"maximum", numberToJson(limits.max)}};
}

OrderedJson arrayOf(OrderedJson item, double fewest, double most) {
    return {{"type", "array"},
            {"items", std::move(item)},
            {"minItems", numberToJson(fewest)},
            {"maxItems", numberToJson(most)}};
}

OrderedJson typeOf(const ParamInfo& param) {
    switch (param.kind) {
        case Kind::Number:
        case Kind::Integer: return bounded(param.kind == Kind::Integer, param.limits);
        case Kind::Switch: return {{"type", "boolean"}};
        case Kind::Choice: return {{"enum", param.choices}};
        case Kind::Point2: return arrayOf(bounded(param.whole, param.limits), 2, 2);
        case Kind::Point3: return arrayOf(bounded(param.whole, param.limits), 3, 3);
        case Kind::Color: {
            const OrderedJson hex{{"type", "string"}, {"pattern", "^#([0-9a-fA-F]{3}){1,2}$"}};
            return {{"anyOf", {hex, arrayOf(bounded(false, param.limits), 3, 3)}}};
        }
        case Kind::Text:
        case Kind::File: return {{"type", "string"}, {"maxLength", numberToJson(param.limits.max)}};
        case Kind::List: break;
    }
    return arrayOf(param.item.size() == 1 ? typeOf(param.item[0]) : closedObject(propertiesOf(param.item)), 0,
                   param.limits.max);
}

OrderedJson propertiesOf(const Schema& schema) {
    OrderedJson properties = OrderedJson::object();
    for (const ParamInfo& param : schema) {
        OrderedJson& property = properties[param.key] = typeOf(param);
        property["description"] = param.unit.empty() ? param.help : param.help + " (" + param.unit + ")";
        property["default"] = valueToJson(param, param.defaultValue);
    }
    return properties;
}

/// Adds each track that the schema's values can have, under a pattern for its path.
void addTracks(const Schema& schema, const std::string& prefix, OrderedJson& tracks) {
    for (const ParamInfo& param : schema) {
        addTracks(param.item, prefix + param.key + R"(\.[0-9]+\.)", tracks);
        if (!param.animatable) continue;
        OrderedJson key = closedObject({{"time", bounded(false, {0, limits::kSeconds})},
                                        {"value", typeOf(param)},
                                        {"ease", {{"enum", easeNames()}}}});
        key["required"] = {"time", "value"};
        tracks[prefix + param.key + "$"] = {{"type", "array"}, {"items", std::move(key)}};
    }
}

OrderedJson layerSchema() {
    OrderedJson layer = closedObject(propertiesOf(layerTable().schema()));
    OrderedJson& properties = layer["properties"];
    properties["id"] = {{"type", "string"}, {"description", "Unique. It keys the layer's random shapes"}};
    properties["params"] = properties["keys"] = {{"type", "object"}};

    OrderedJson byEffect;
    for (const Effect& effect : registeredEffects()) {
        properties["effect"]["enum"].push_back(effect.info.name);
        OrderedJson keys = closedObject(OrderedJson::object());
        addTracks(layerTable().schema(), "^", keys["patternProperties"]);
        addTracks(effect.schema, "^", keys["patternProperties"]);
        OrderedJson& rule = byEffect.emplace_back();
        rule["if"]["properties"]["effect"]["const"] = effect.info.name;
        rule["then"]["properties"] = {{"params", closedObject(propertiesOf(effect.schema))},
                                      {"keys", std::move(keys)}};
    }
    layer["required"] = {"effect"};
    layer["allOf"] = std::move(byEffect);
    return layer;
}

}  // namespace

std::string presetSchema() {
    OrderedJson properties = propertiesOf(sceneTable().schema());
    properties["$schema"] = {{"type", "string"}};
    properties["version"] = bounded(true, {1, kPresetVersion});
    properties["post"] = closedObject(propertiesOf(postTable().schema()));
    properties["export"] = closedObject(propertiesOf(exportTable().schema()));
    properties["layers"] = arrayOf(layerSchema(), 0, limits::kLayers);

    OrderedJson schema{{"$schema", "http://json-schema.org/draft-07/schema#"}, {"title", "Arclight preset"}};
    schema.update(closedObject(std::move(properties)));
    schema["required"] = {"layers"};
    return prettyJson(schema);
}

}  // namespace arclight::cli
