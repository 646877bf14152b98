// The schema describes presets as Arclight writes them. The reader forgives more.
#include <utility>

#include <fmt/format.h>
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

OrderedJson definition(const std::string& name) {
    return {{"$ref", "#/definitions/" + name}};
}

OrderedJson curveOf(const OrderedJson& value, const char* axis, Range range) {
    OrderedJson key =
        closedObject({{axis, bounded(false, range)}, {"value", value}, {"ease", definition("ease")}});
    key["required"] = {axis, "value"};
    return {{"type", "array"}, {"items", std::move(key)}};
}

OrderedJson typeOf(ParamInfo param) {
    if (std::exchange(param.optional, false)) return {{"anyOf", {typeOf(param), {{"const", ""}}}}};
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
        case Kind::Rgba: return arrayOf(bounded(false, param.limits), 4, 4);
        case Kind::File: return {{"type", "string"}};
        case Kind::Text: return {{"type", "string"}, {"maxLength", numberToJson(param.limits.max)}};
        case Kind::Ramp:
        case Kind::Gradient: {
            const OrderedJson value = typeOf(keyRowOf(param));
            return {{"anyOf", {curveOf(value, "at", {0, 1}), arrayOf(value, 1, kMostRampKeys)}}};
        }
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
        for (const ParamInfo& variant : param.variants) {
            const Condition& condition = variant.when.back();
            property["description"] = fmt::format(
                "{}. If {} is {}: {}; the default is then {}", property["description"].get<std::string>(),
                condition.key, std::get<std::string>(condition.values.front()), variant.help,
                valueToJson(variant, variant.defaultValue).dump());
        }
        property["default"] = valueToJson(param, param.defaultValue);
    }
    return properties;
}

OrderedJson easeSchema() {
    const OrderedJson x = bounded(false, {0, 1});
    const OrderedJson y = bounded(false, {-kMostOvershoot, 1 + kMostOvershoot});
    return {{"anyOf", {{{"enum", easeNames()}}, arrayOf({x, y, x, y}, 4, 4)}}};
}

OrderedJson wiggleSchema() {
    OrderedJson wiggle = closedObject(propertiesOf(wiggleTable().schema()));
    wiggle["required"] = {"amount"};
    return wiggle;
}

OrderedJson markersSchema() {
    OrderedJson marker = closedObject(propertiesOf(markerTable().schema()));
    marker["properties"]["name"]["minLength"] = 1;
    marker["properties"]["name"].erase("default");
    marker["required"] = {"time", "name"};
    return arrayOf(std::move(marker), 0, kMostMarkers);
}

/// What "keys", "bind" and "wiggle" may hold, under a pattern for each path.
class AnimationSchema {
public:
    void add(const std::string& pattern, const OrderedJson& value, const OrderedJson& offset) {
        const OrderedJson text{{"type", "string"}};
        OrderedJson binding = closedObject({{"input", text},
                                            {"link", text},
                                            {"curve", curveOf(value, "at", kAnyNumber)},
                                            {"offset", offset},
                                            {"latch", {{"type", "boolean"}}}});
        for (const char* source : {"input", "link"}) binding["oneOf"].push_back({{"required", {source}}});
        blocks["keys"]["patternProperties"][pattern] = curveOf(value, "time", {0, limits::kSeconds});
        blocks["bind"]["patternProperties"][pattern] = std::move(binding);
        blocks["wiggle"]["patternProperties"][pattern] = definition("wiggle");
    }

    void add(const Schema& schema, const std::string& prefix) {
        for (const ParamInfo& param : schema) {
            add(param.item, prefix + param.key + R"(\.[0-9]+\.)");
            if (param.animatable) add(prefix + param.key + "$", typeOf(param), typeOf(offsetRowFor(param)));
        }
    }

    /// Only a shader's own header knows the names and types of its values.
    void addShader(const std::string& prefix) {
        add(prefix + R"(values\.[^.]+$)", OrderedJson::object(), OrderedJson::object());
    }
    void addFilters() { addShader(R"(^filters\.[0-9]+\.)"); }

    OrderedJson blocks{{"keys", closedObject(OrderedJson::object())},
                       {"bind", closedObject(OrderedJson::object())},
                       {"wiggle", closedObject(OrderedJson::object())}};
};

OrderedJson anyInputValue() {
    OrderedJson kinds;
    for (const Value& value : {Value(0.0), Value(glm::vec2(0)), Value(glm::vec3(0))})
        kinds.push_back(typeOf(Input{.value = value}.describe()));
    return {{"anyOf", std::move(kinds)}};
}

OrderedJson inputSchema() {
    OrderedJson input = closedObject(
        {{"name", {{"type", "string"}, {"pattern", "^[^.=]+$"}}},
         {"value", anyInputValue()},
         {"min", bounded(false, kAnyNumber)},
         {"max", bounded(false, kAnyNumber)},
         {"slider",
          {{"type", "array"}, {"items", bounded(false, kAnyNumber)}, {"minItems", 2}, {"maxItems", 2}}}});
    input["required"] = {"name", "value"};
    return input;
}

OrderedJson outputSchema() {
    OrderedJson output = closedObject(propertiesOf(exportTable().schema()));
    output["properties"]["file"] = {
        {"type", "string"},
        {"description", "Its name in the delivery's folder. {skin} stands for each skin's name"}};
    output["required"] = {"file"};
    return output;
}

OrderedJson shaderValuesSchema() {
    return {{"type", "object"}, {"description", "The shader's inputs, by their own names"}};
}

OrderedJson filtersSchema() {
    OrderedJson filter = closedObject(propertiesOf(filterTable().schema()));
    filter["properties"][kValuesPath] = shaderValuesSchema();
    filter["required"] = {"file"};
    return arrayOf(std::move(filter), 0, limits::kFilters);
}

OrderedJson layerSchema() {
    OrderedJson layer = closedObject(propertiesOf(layerTable().schema()));
    OrderedJson& properties = layer["properties"];
    properties["id"] = {{"type", "string"}, {"description", "Unique. It keys the layer's random shapes"}};
    properties["transform"] = closedObject(propertiesOf(transformTable().schema()));
    properties["on"] = closedObject(propertiesOf(triggerTable().schema()));
    properties["on"]["required"] = {"layer"};
    properties["mask"] = closedObject(propertiesOf(maskTable().schema()));
    properties["mask"]["required"] = {"layer"};
    properties["filters"] = filtersSchema();
    properties["markers"] = markersSchema();
    for (const char* block : {"params", "keys", "bind", "wiggle"}) properties[block] = {{"type", "object"}};

    OrderedJson byEffect;
    for (const Effect& effect : registeredEffects()) {
        properties["effect"]["enum"].push_back(effect.info.name);
        AnimationSchema animation;
        animation.add(layerTable().schema(), "^");
        animation.add(transformTable().schema(), R"(^transform\.)");
        animation.add(effect.schema, "^");
        animation.addFilters();
        if (effect.info.plain().runsShader) animation.addShader("^");
        OrderedJson& rule = byEffect.emplace_back();
        rule["if"]["properties"]["effect"]["const"] = effect.info.name;
        rule["then"]["properties"] = std::move(animation.blocks);
        rule["then"]["properties"]["params"] = closedObject(propertiesOf(effect.schema));
        if (effect.info.plain().runsShader)
            rule["then"]["properties"]["params"]["properties"][kValuesPath] = shaderValuesSchema();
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
    properties["skins"] = {
        {"type", "object"},
        {"description", "By name. Each maps paths, as --set takes them, to values"},
        {"maxProperties", kMostSkins},
        {"additionalProperties", {{"type", "object"}, {"maxProperties", kMostSkinChanges}}}};
    properties["outputs"] = arrayOf(outputSchema(), 0, kMostOutputs);
    properties["inputs"] = arrayOf(inputSchema(), 0, limits::kInputs);
    AnimationSchema animation;
    animation.add(postTable().schema(), R"(^post\.)");
    animation.add(R"(^inputs\.[^.]+$)", anyInputValue(), {{"type", {"number", "array"}}});
    animation.addFilters();
    properties.update(animation.blocks);
    properties["filters"] = filtersSchema();
    properties["markers"] = markersSchema();
    properties["files"] = {{"type", "object"},
                           {"description", "Packed files, as data URIs"},
                           {"additionalProperties", {{"type", "string"}}}};
    properties["layers"] = arrayOf(layerSchema(), 0, limits::kLayers);

    OrderedJson schema{{"$schema", "http://json-schema.org/draft-07/schema#"}, {"title", "Arclight preset"}};
    schema.update(closedObject(std::move(properties)));
    schema["required"] = {"layers"};
    schema["definitions"] = {{"ease", easeSchema()}, {"wiggle", wiggleSchema()}};
    return prettyJson(schema);
}

}  // namespace arclight::cli
