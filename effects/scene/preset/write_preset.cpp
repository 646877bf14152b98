#include <cmath>
#include <map>

#include <fmt/format.h>
#include <glm/common.hpp>
#include <nlohmann/json.hpp>

#include "effects/scene/preset/preset.hpp"
#include "effects/scene/preset/print_json.hpp"

namespace arclight {
namespace {

template <class Vector>
OrderedJson vectorToJson(const Vector& vector) {
    OrderedJson components = OrderedJson::array();
    for (int i = 0; i < Vector::length(); ++i) components.push_back(numberToJson(widen(vector[i])));
    return components;
}

OrderedJson colorToJson(Color color) {
    const glm::ivec3 bytes(glm::round(color * 255.0f));
    if (Color(bytes) / 255.0f != color) return vectorToJson(color);
    return fmt::format("#{:02x}{:02x}{:02x}", bytes.r, bytes.g, bytes.b);
}

// An ordered object searches all its keys on each insertion. These are known to be new, so they skip that.
void append(OrderedJson& object, const std::string& key, OrderedJson value) {
    object.get_ref<OrderedJson::object_t&>().emplace_back(key, std::move(value));
}

void addUnknown(OrderedJson& object, const UnknownKeys& unknown) {
    for (const UnknownKey& entry : unknown) append(object, entry.key, nlohmann::json::parse(entry.json));
}

void addValues(OrderedJson& object, const Schema& schema, const Record& record) {
    for (std::size_t i = 0; i < schema.size(); ++i)
        object[schema[i].key] = valueToJson(schema[i], record.values[i]);
}

OrderedJson recordToJson(const Schema& schema, const Record& record) {
    OrderedJson object = OrderedJson::object();
    addValues(object, schema, record);
    addUnknown(object, record.unknown);
    return object;
}

template <class Settings>
OrderedJson blockToJson(const ParamTable<Settings>& table, const Settings& settings,
                        const UnknownKeys& unknown) {
    return recordToJson(table.schema(), {table.pack(settings).values, unknown});
}

OrderedJson curveToJson(const Curve& curve, const ParamInfo& row, const char* axis) {
    OrderedJson keys = OrderedJson::array();
    for (const Key& key : curve) {
        OrderedJson object{{axis, numberToJson(key.at)}, {"value", valueToJson(row, key.value)}};
        object["ease"] = key.ease == Ease::Bezier
                             ? vectorToJson(key.handles)
                             : OrderedJson(easeNames()[static_cast<std::size_t>(key.ease)]);
        addUnknown(object, key.unknown);
        keys.push_back(std::move(object));
    }
    return keys;
}

OrderedJson entryToJson(const Track& track, const ParamInfo& row) {
    return curveToJson(track.keys, row, "time");
}

OrderedJson entryToJson(const Binding& binding, const ParamInfo& row) {
    OrderedJson object;
    object[binding.input.empty() ? "link" : "input"] = binding.input.empty() ? binding.link : binding.input;
    if (!binding.curve.empty()) object["curve"] = curveToJson(binding.curve, row, "at");
    if (binding.offset) object["offset"] = valueToJson(offsetRowFor(row), *binding.offset);
    addUnknown(object, binding.unknown);
    return object;
}

OrderedJson entryToJson(const Wiggle& wiggle, const ParamInfo& /*row*/) {
    return blockToJson(wiggleTable(), wiggle, wiggle.unknown);
}

/// In the order of the owner's values.
template <class Owner, class Entry>
OrderedJson entriesToJson(const Owner& owner, const std::vector<Entry>& entries, const UnknownKeys& unknown) {
    OrderedJson object = OrderedJson::object();
    std::map<std::string_view, const Entry*> byPath;
    for (const Entry& entry : entries) byPath[entry.path] = &entry;
    if (!entries.empty()) {
        forEachTrackTarget(owner, [&](const std::string& path, const ParamInfo& row) {
            if (const auto found = byPath.find(path); found != byPath.end())
                append(object, path, entryToJson(*found->second, row));
        });
    }
    addUnknown(object, unknown);
    return object;
}

template <class Owner>
void addAnimation(OrderedJson& object, const Owner& owner) {
    object["keys"] = entriesToJson(owner, owner.tracks, owner.unknownTracks);
    object["bind"] = entriesToJson(owner, owner.bindings, owner.unknownBindings);
    object["wiggle"] = entriesToJson(owner, owner.wiggles, owner.unknownWiggles);
}

OrderedJson inputToJson(const Input& input) {
    OrderedJson object{{"name", input.name}, {"value", valueToJson(input.describe(), input.value)}};
    if (input.min) object["min"] = numberToJson(*input.min);
    if (input.max) object["max"] = numberToJson(*input.max);
    if (input.slider) object["slider"] = vectorToJson(*input.slider);
    addUnknown(object, input.unknown);
    return object;
}

/// A default is left to the header, so that a change to it shows.
OrderedJson shaderValuesToJson(const ShaderValues& values, glm::vec2 canvas) {
    OrderedJson object = OrderedJson::object();
    for (std::size_t i = 0; i < values.schema().size(); ++i) {
        const ParamInfo& row = values.schema()[i];
        if (values.record.values[i] != defaultValue(row, canvas) ||
            std::ranges::count(values.pinned, row.key) > 0)
            object[row.key] = valueToJson(row, values.record.values[i]);
    }
    addUnknown(object, values.record.unknown);
    return object;
}

OrderedJson filtersToJson(const std::vector<Filter>& filters, glm::vec2 canvas) {
    OrderedJson list = OrderedJson::array();
    for (const Filter& filter : filters) {
        list.push_back(blockToJson(filterTable(), filter, filter.unknown));
        list.back()[kValuesPath] = shaderValuesToJson(filter.values, canvas);
    }
    return list;
}

OrderedJson layerToJson(const Layer& layer, glm::vec2 canvas) {
    OrderedJson object{{"effect", layer.effect->info.name}, {"id", layer.id}};
    addValues(object, layerTable().schema(), layerTable().pack(layer.settings));
    object["transform"] = blockToJson(transformTable(), layer.transform, layer.unknownTransform);
    object["on"] = blockToJson(triggerTable(), layer.on, layer.unknownTrigger);
    object["params"] = recordToJson(layer.effect->schema, layer.params);
    if (layer.effect->info.runsShader)
        object["params"][kValuesPath] = shaderValuesToJson(layer.values, canvas);
    object["filters"] = filtersToJson(layer.filters, canvas);
    addAnimation(object, layer);
    addUnknown(object, layer.unknown);
    return object;
}

}  // namespace

const std::vector<std::string>& easeNames() {
    static const std::vector<std::string> names{"step", "linear", "smooth", "in", "out"};
    return names;
}

OrderedJson numberToJson(double number) {
    if (number == std::round(number) && std::abs(number) < 1e15) return std::llround(number);
    return number;
}

OrderedJson valueToJson(const ParamInfo& param, const Value& value) {
    if (isUnset(value)) return "";
    switch (param.kind) {
        case Kind::Number: return numberToJson(std::get<double>(value));
        case Kind::Integer: return std::get<std::int64_t>(value);
        case Kind::Switch: return std::get<bool>(value);
        case Kind::Choice: return param.choices[static_cast<std::size_t>(std::get<std::int64_t>(value))];
        case Kind::Point2: return vectorToJson(std::get<glm::vec2>(value));
        case Kind::Point3: return vectorToJson(std::get<glm::vec3>(value));
        case Kind::Color: return colorToJson(std::get<glm::vec3>(value));
        case Kind::Rgba: return vectorToJson(std::get<glm::vec4>(value));
        case Kind::Text:
        case Kind::File: return std::get<std::string>(value);
        case Kind::Ramp:
        case Kind::Gradient: return curveToJson(std::get<Curve>(value), keyRowOf(param), "at");
        case Kind::List: break;
    }
    OrderedJson items = OrderedJson::array();
    for (const Record& item : std::get<List>(value)) {
        items.push_back(param.item.size() == 1 && item.unknown.empty()
                            ? valueToJson(param.item[0], item.values[0])
                            : recordToJson(param.item, item));
    }
    return items;
}

std::string prettyJson(const OrderedJson& json) {
    return json.dump(2, ' ', false, OrderedJson::error_handler_t::replace) + '\n';
}

std::string writePreset(const Scene& scene) {
    OrderedJson root{{"version", kPresetVersion}};
    addValues(root, sceneTable().schema(), sceneTable().pack(scene.settings));
    root["post"] = blockToJson(postTable(), scene.post, scene.unknownPost);
    root["export"] = blockToJson(exportTable(), scene.exporting, scene.unknownExport);
    root["inputs"] = OrderedJson::array();
    for (const Input& input : scene.inputs) root["inputs"].push_back(inputToJson(input));
    root["filters"] = filtersToJson(scene.filters, scene.settings.canvas);
    addAnimation(root, scene);
    root["layers"] = OrderedJson::array();
    for (const Layer& layer : scene.layers)
        root["layers"].push_back(layerToJson(layer, scene.settings.canvas));
    addUnknown(root, scene.unknown);
    for (const auto& [name, file] : scene.files) root["files"][name] = toDataUri(*file.bytes);
    return printJson(root, scene.comments);
}

}  // namespace arclight
