#include "effects/scene/preset/outline.hpp"

#include <cmath>
#include <map>

#include <fmt/format.h>
#include <glm/common.hpp>

#include "effects/kit/json/json_text.hpp"
#include "effects/scene/preset/preset.hpp"
#include "gfx/base/data_uri.hpp"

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

Need neededIf(bool differs) {
    return differs ? Need::Needed : Need::None;
}

Outline plainOutline(OrderedJson json, Need need = Need::Needed) {
    return {.need = need, .json = std::move(json)};
}

Outline emptyObject(bool oneLine = false) {
    return {.shape = Outline::Shape::Object, .need = Need::None, .oneLine = oneLine};
}

Outline emptyList() {
    return {.shape = Outline::Shape::List, .need = Need::None};
}

/// An object is needed as much as its most needed member.
Outline& addMember(Outline& object, std::string key, Outline member) {
    member.key = std::move(key);
    object.need = std::max(object.need, member.need);
    return object.children.emplace_back(std::move(member));
}

void addItem(Outline& list, Outline item) {
    list.need = item.need = Need::Needed;
    list.children.push_back(std::move(item));
}

/// The member is needed wherever the object is written at all.
void requireMember(Outline& object, std::string_view key) {
    std::ranges::find(object.children, key, &Outline::key)->need = Need::Needed;
}

void addUnknown(Outline& object, const UnknownKeys& unknown) {
    for (const UnknownKey& entry : unknown) addMember(object, entry.key, plainOutline(parseJson(entry.json)));
}

Outline valueOutline(const ParamInfo& row, const Value& value, glm::vec2 canvas = kDefaultCanvas);

Outline curveOutline(const Curve& curve, const ParamInfo& row, const char* axis) {
    Outline keys = emptyList();
    keys.sorted = true;
    for (const Key& key : curve) {
        Outline object = emptyObject(true);
        addMember(object, axis, plainOutline(numberToJson(key.at)));
        addMember(object, "value", valueOutline(row, key.value));
        addMember(object, "ease",
                  plainOutline(key.ease == Ease::Bezier
                                   ? vectorToJson(key.handles)
                                   : OrderedJson(easeNames()[static_cast<std::size_t>(key.ease)]),
                               neededIf(key.ease != Ease::Linear)));
        addUnknown(object, key.unknown);
        addItem(keys, std::move(object));
    }
    return keys;
}

/// One whose keys are evenly spaced and linear can be written as its bare values.
Outline rampOutline(const Curve& curve, const ParamInfo& ramp) {
    const ParamInfo row = keyRowOf(ramp);
    Outline keys = curveOutline(curve, row, "at");
    OrderedJson bare = OrderedJson::array();
    const double gaps = std::max(static_cast<double>(curve.size()) - 1, 1.0);
    for (const Key& key : curve) {
        if (key != Key{.at = static_cast<double>(bare.size()) / gaps, .value = key.value}) return keys;
        bare.push_back(valueToJson(row, key.value));
    }
    keys.json = std::move(bare);
    return keys;
}

/// `defaults` are what a reader takes for the values that are left out.
void addValues(Outline& object, const Schema& schema, const Record& record, const Record& defaults,
               glm::vec2 canvas = kDefaultCanvas) {
    for (std::size_t i = 0; i < schema.size(); ++i) {
        const ParamInfo& row = rowIn(schema, record, i);
        Outline member = valueOutline(row, record.values[i], canvas);
        const bool varies = !schema[i].variants.empty();
        member.need = record.values[i] != (varies ? row.defaultValue : defaults.values[i]) ? Need::Needed
                      : varies                                                             ? Need::Helpful
                                                                                           : Need::None;
        addMember(object, row.key, std::move(member));
    }
}

Outline recordOutline(const Schema& schema, const Record& record, glm::vec2 canvas) {
    Outline object = emptyObject();
    addValues(object, schema, record, defaultRecord(schema, canvas), canvas);
    addUnknown(object, record.unknown);
    return object;
}

/// Records of one field are written bare.
Outline listOutline(const Schema& fields, const List& records, glm::vec2 canvas) {
    Outline items = emptyList();
    for (const Record& record : records) {
        addItem(items, fields.size() == 1 && record.unknown.empty()
                           ? valueOutline(fields[0], record.values[0])
                           : recordOutline(fields, record, canvas));
        items.children.back().oneLine = true;
        // The reader tells a record from a bare value by its field.
        if (fields.size() == 1 && !record.unknown.empty())
            requireMember(items.children.back(), fields[0].key);
    }
    return items;
}

Outline valueOutline(const ParamInfo& row, const Value& value, glm::vec2 canvas) {
    if (isCurve(row.kind)) return rampOutline(std::get<Curve>(value), row);
    if (row.kind == Kind::List) return listOutline(row.item, std::get<List>(value), canvas);
    return plainOutline(valueToJson(row, value));
}

template <class Settings>
Outline blockOutline(const ParamTable<Settings>& table, const Settings& settings, const UnknownKeys& unknown,
                     const Settings& defaults = {}) {
    Outline object = emptyObject();
    addValues(object, table.schema(), table.pack(settings), table.pack(defaults));
    addUnknown(object, unknown);
    return object;
}

Outline entryOutline(const Track& track, const ParamInfo& row) {
    return curveOutline(track.keys, row, "time");
}

Outline entryOutline(const Binding& binding, const ParamInfo& row) {
    Outline object = emptyObject(binding.curve.empty());
    const bool linked = binding.input.empty();
    addMember(object, linked ? "link" : "input", plainOutline(linked ? binding.link : binding.input));
    if (!binding.curve.empty()) addMember(object, "curve", curveOutline(binding.curve, row, "at"));
    if (binding.offset) addMember(object, "offset", valueOutline(offsetRowFor(row), *binding.offset));
    addMember(object, "latch", plainOutline(binding.latch, neededIf(binding.latch)));
    addUnknown(object, binding.unknown);
    return object;
}

Outline entryOutline(const Wiggle& wiggle, const ParamInfo& /*row*/) {
    Outline object = blockOutline(wiggleTable(), wiggle, wiggle.unknown);
    requireMember(object, "amount");
    object.need = Need::Needed;
    object.oneLine = true;
    return object;
}

/// In the order of the owner's values.
template <class Owner, class Entry>
Outline entriesOutline(const Owner& owner, const std::vector<Entry>& entries, const UnknownKeys& unknown) {
    Outline object = emptyObject();
    std::map<std::string_view, const Entry*> byPath;
    for (const Entry& entry : entries) byPath[entry.path] = &entry;
    if (!entries.empty()) {
        forEachTrackTarget(owner, [&](const std::string& path, const ParamInfo& row) {
            if (const auto found = byPath.find(path); found != byPath.end())
                addMember(object, path, entryOutline(*found->second, row));
        });
    }
    addUnknown(object, unknown);
    return object;
}

Outline markersOutline(const std::vector<Marker>& markers) {
    Outline list = emptyList();
    list.sorted = true;
    for (const Marker& marker : markers) {
        Outline object = blockOutline(markerTable(), marker, marker.unknown);
        requireMember(object, "time");
        object.oneLine = true;
        addItem(list, std::move(object));
    }
    return list;
}

template <class Owner>
void addAnimation(Outline& object, const Owner& owner) {
    addMember(object, "keys", entriesOutline(owner, owner.tracks, owner.unknownTracks));
    addMember(object, "bind", entriesOutline(owner, owner.bindings, owner.unknownBindings));
    addMember(object, "wiggle", entriesOutline(owner, owner.wiggles, owner.unknownWiggles));
    addMember(object, "markers", markersOutline(owner.markers));
}

Outline inputsOutline(const std::vector<Input>& inputs) {
    Outline list = emptyList();
    for (const Input& input : inputs) {
        Outline object = emptyObject(true);
        addMember(object, "name", plainOutline(input.name));
        addMember(object, "value", valueOutline(input.describe(), input.value));
        if (input.min) addMember(object, "min", plainOutline(numberToJson(*input.min)));
        if (input.max) addMember(object, "max", plainOutline(numberToJson(*input.max)));
        if (input.slider) addMember(object, "slider", plainOutline(vectorToJson(*input.slider)));
        addUnknown(object, input.unknown);
        addItem(list, std::move(object));
    }
    return list;
}

/// A default is left to the header, so that a change to it shows.
Outline shaderValuesOutline(const ShaderValues& values, glm::vec2 canvas) {
    Outline object = emptyObject();
    for (std::size_t i = 0; i < values.schema().size(); ++i) {
        const ParamInfo& row = values.schema()[i];
        if (values.record.values[i] != defaultValue(row, canvas) ||
            std::ranges::count(values.pinned, row.key) > 0)
            addMember(object, row.key, valueOutline(row, values.record.values[i]));
    }
    addUnknown(object, values.record.unknown);
    return object;
}

Outline filtersOutline(const std::vector<Filter>& filters, glm::vec2 canvas) {
    Outline list = emptyList();
    for (const Filter& filter : filters) {
        Outline object = blockOutline(filterTable(), filter, filter.unknown);
        requireMember(object, "file");
        addMember(object, kValuesPath, shaderValuesOutline(filter.values, canvas));
        addItem(list, std::move(object));
    }
    return list;
}

void addExportKeys(Outline& object, const ExportSettings& settings, const UnknownKeys& unknown) {
    // Columns imply a sheet.
    addValues(object, exportTable().schema(), exportTable().pack(settings),
              exportTable().pack({.sheet = settings.columns > 0}));
    addUnknown(object, unknown);
}

void addDelivery(Outline& root, const Scene& scene) {
    Outline block = emptyObject();
    addExportKeys(block, scene.exporting, scene.unknownExport);
    addMember(root, "export", std::move(block));

    Outline skins = emptyObject();
    for (const Skin& skin : scene.skins) {
        Outline object = emptyObject(skin.changes.size() <= 2);
        object.need = Need::Needed;
        for (const Override& change : skin.changes)
            addMember(object, change.path, plainOutline(parseJson(change.value)));
        addMember(skins, skin.name, std::move(object));
    }
    addMember(root, "skins", std::move(skins));

    Outline outputs = emptyList();
    for (const Deliverable& output : scene.outputs) {
        Outline object = emptyObject(true);
        addMember(object, "file", plainOutline(output.file));
        addExportKeys(object, output.settings, output.unknown);
        addItem(outputs, std::move(object));
    }
    addMember(root, "outputs", std::move(outputs));
}

Outline layerOutline(const Layer& layer, glm::vec2 canvas, Need id) {
    const Layer blank = makeLayer(*layer.effect, canvas);
    Outline object = emptyObject();
    addMember(object, "effect", plainOutline(layer.effect->info.name));
    addMember(object, "id", plainOutline(layer.id, id));
    addValues(object, layerTable().schema(), layerTable().pack(layer.settings),
              layerTable().pack(blank.settings));
    addMember(object, "transform",
              blockOutline(transformTable(), layer.transform, layer.unknownTransform, blank.transform));
    Outline& trigger = addMember(object, "on", blockOutline(triggerTable(), layer.on, layer.unknownTrigger));
    requireMember(trigger, "layer");
    trigger.oneLine = true;
    Outline& mask = addMember(object, "mask", blockOutline(maskTable(), layer.mask, layer.unknownMask));
    requireMember(mask, "layer");
    mask.oneLine = true;
    Outline& params = addMember(object, "params", recordOutline(layer.effect->schema, layer.params, canvas));
    if (layer.effect->info.plain().runsShader)
        addMember(params, kValuesPath, shaderValuesOutline(layer.values, canvas));
    addMember(object, "filters", filtersOutline(layer.filters, canvas));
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
        case Kind::Gradient:
        case Kind::List: break;
    }
    return valueOutline(param, value).whole();
}

std::string prettyJson(const OrderedJson& json) {
    return json.dump(2, ' ', false, OrderedJson::error_handler_t::replace) + '\n';
}

const Outline* Outline::find(std::string_view member) const {
    const auto found = std::ranges::find(children, member, &Outline::key);
    return found == children.end() ? nullptr : &*found;
}

OrderedJson Outline::whole() const {
    if (shape == Shape::Value) return json;
    OrderedJson all = shape == Shape::List ? OrderedJson::array() : OrderedJson::object();
    for (const Outline& child : children) {
        if (shape == Shape::List) all.push_back(child.whole());
        // An ordered object searches all its keys on each insertion. These are known to be new, so they skip
        // that.
        if (shape == Shape::Object)
            all.get_ref<OrderedJson::object_t&>().emplace_back(child.key, child.whole());
    }
    return all;
}

Outline outlineOf(const Scene& scene, Need ids) {
    const glm::vec2 canvas = scene.settings.canvas;
    Outline root = emptyObject();
    addMember(root, "version", plainOutline(kPresetVersion));
    addValues(root, sceneTable().schema(), sceneTable().pack(scene.settings), sceneTable().pack({}));
    addMember(root, "post", blockOutline(postTable(), scene.post, scene.unknownPost));
    addDelivery(root, scene);
    addMember(root, "inputs", inputsOutline(scene.inputs));
    addMember(root, "filters", filtersOutline(scene.filters, canvas));
    addAnimation(root, scene);
    Outline layers = emptyList();
    for (const Layer& layer : scene.layers) addItem(layers, layerOutline(layer, canvas, ids));
    addMember(root, "layers", std::move(layers)).need = Need::Needed;
    addUnknown(root, scene.unknown);
    Outline files = emptyObject();
    for (const auto& [name, file] : scene.files) addMember(files, name, plainOutline(toDataUri(*file.bytes)));
    addMember(root, "files", std::move(files));
    return root;
}

}  // namespace arclight
