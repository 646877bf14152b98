#include <cmath>
#include <map>

#include <fmt/core.h>
#include <glm/common.hpp>
#include <nlohmann/json.hpp>

#include "effects/scene/preset/preset.hpp"
#include "effects/scene/preset/write_value.hpp"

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

OrderedJson tracksToJson(const Layer& layer) {
    OrderedJson tracks = OrderedJson::object();
    std::map<std::string_view, const Track*> byPath;
    for (const Track& track : layer.tracks) byPath[track.path] = &track;
    forEachTrackTarget(layer, [&](const std::string& path, const ParamInfo& param) {
        const auto track = byPath.find(path);
        if (track == byPath.end()) return;
        OrderedJson keys;
        for (const Key& key : track->second->keys) {
            OrderedJson object{{"time", numberToJson(key.time)},
                               {"value", valueToJson(param, key.value)},
                               {"ease", easeNames()[static_cast<std::size_t>(key.ease)]}};
            addUnknown(object, key.unknown);
            keys.push_back(std::move(object));
        }
        append(tracks, path, std::move(keys));
    });
    addUnknown(tracks, layer.unknownTracks);
    return tracks;
}

OrderedJson layerToJson(const Layer& layer) {
    OrderedJson object{{"effect", layer.effect->info.name}, {"id", layer.id}};
    addValues(object, layerTable().schema(), layerTable().pack(layer.settings));
    object["params"] = recordToJson(layer.effect->schema, layer.params);
    object["keys"] = tracksToJson(layer);
    addUnknown(object, layer.unknown);
    return object;
}

}  // namespace

const std::vector<std::string>& easeNames() {
    static const std::vector<std::string> names{"step", "linear", "smooth"};
    return names;
}

OrderedJson numberToJson(double number) {
    if (number == std::round(number) && std::abs(number) < 1e15) return std::llround(number);
    return number;
}

OrderedJson valueToJson(const ParamInfo& param, const Value& value) {
    switch (param.kind) {
        case Kind::Number: return numberToJson(std::get<double>(value));
        case Kind::Integer: return std::get<std::int64_t>(value);
        case Kind::Switch: return std::get<bool>(value);
        case Kind::Choice: return param.choices[static_cast<std::size_t>(std::get<std::int64_t>(value))];
        case Kind::Point2: return vectorToJson(std::get<glm::vec2>(value));
        case Kind::Point3: return vectorToJson(std::get<glm::vec3>(value));
        case Kind::Color: return colorToJson(std::get<glm::vec3>(value));
        case Kind::Text:
        case Kind::File: return std::get<std::string>(value);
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
    root["post"] =
        recordToJson(postTable().schema(), {postTable().pack(scene.post).values, scene.unknownPost});
    root["export"] = recordToJson(exportTable().schema(),
                                  {exportTable().pack(scene.exporting).values, scene.unknownExport});
    root["layers"] = OrderedJson::array();
    for (const Layer& layer : scene.layers) root["layers"].push_back(layerToJson(layer));
    addUnknown(root, scene.unknown);
    return prettyJson(root);
}

}  // namespace arclight
