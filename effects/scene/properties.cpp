#include "effects/scene/properties.hpp"

#include <charconv>

#include <fmt/format.h>

#include "effects/scene/preset/names.hpp"

namespace arclight {
namespace {

std::string_view takeStep(std::string_view& path) {
    const std::string_view step = path.substr(0, path.find('.'));
    path.remove_prefix(std::min(step.size() + 1, path.size()));
    return step;
}

/// Takes the next step only if it is `name`.
bool takeName(std::string_view& path, std::string_view name) {
    std::string_view rest = path;
    if (foldName(takeStep(rest)) != foldName(name)) return false;
    path = rest;
    return true;
}

std::optional<std::size_t> takeIndex(std::string_view& path, std::size_t count) {
    std::string_view rest = path;
    const std::string_view step = takeStep(rest);
    std::size_t index = count;
    std::from_chars(step.data(), step.data() + step.size(), index);
    if (index >= count || std::to_string(index) != step) return std::nullopt;
    path = rest;
    return index;
}

/// The number of rows if there is none.
template <class Rows, class Name>
std::size_t takeRow(std::string_view& path, const Rows& rows, Name name) {
    std::string_view rest = path;
    const std::string_view step = takeStep(rest);
    // A shader's names may differ in case alone.
    auto found = std::ranges::find(rows, step, name);
    if (found == rows.end())
        found = std::ranges::find(rows, foldName(step), [&](const auto& row) { return foldName(row.*name); });
    if (found != rows.end()) path = rest;
    return static_cast<std::size_t>(found - rows.begin());
}

std::size_t takeRow(std::string_view& path, const Schema& schema) {
    return takeRow(path, schema, &ParamInfo::key);
}

ParamAddress takeParam(std::string_view& path, const Layer& layer) {
    const Schema& schema = layer.effect->schema;
    ParamAddress address{takeRow(path, schema)};
    if (address.row == schema.size() || schema[address.row].kind != Kind::List) return address;
    const std::size_t items = std::get<List>(layer.params.values[address.row]).size();
    address.item = takeIndex(path, items).value_or(items);
    address.field = takeRow(path, schema[address.row].item);
    // A list of one field is written bare, so its path may leave that out.
    if (schema[address.row].item.size() == 1) address.field = 0;
    return address;
}

ParamAddress takeFilterValue(std::string_view& path, const std::vector<Filter>& filters) {
    const std::optional<std::size_t> filter = takeIndex(path, filters.size());
    if (!filter || !takeName(path, kValuesPath)) return {.item = filters.size()};
    return {takeRow(path, filters[*filter].values.schema()), *filter};
}

/// Null if the address has no such filter.
template <class AnyScene>
auto* shaderAt(AnyScene& scene, const Address& address) {
    if (address.block == Block::Values) return &scene.layers[address.layer].values;
    auto& filters = address.inLayer() ? scene.layers[address.layer].filters : scene.filters;
    return address.param.item < filters.size() ? &filters[address.param.item].values : nullptr;
}

std::optional<Property> shaderValueAt(const Scene& scene, const Address& address) {
    const ShaderValues* values = shaderAt(scene, address);
    if (values == nullptr || address.param.row >= values->schema().size()) return std::nullopt;
    return Property{address, values->schema()[address.param.row], values->record.values[address.param.row]};
}

Address takeAddress(const Scene& scene, std::string_view& path) {
    if (const auto layer = takeLayer(scene, path)) {
        const Layer& owner = scene.layers[*layer];
        if (takeName(path, "filters")) return {Block::Filters, *layer, takeFilterValue(path, owner.filters)};
        if (takeName(path, "params")) {
            if (takeName(path, kValuesPath))
                return {Block::Values, *layer, {takeRow(path, owner.values.schema())}};
            return {Block::Params, *layer, takeParam(path, owner)};
        }
        if (takeName(path, "transform"))
            return {Block::Transform, *layer, {takeRow(path, transformTable().schema())}};
        return {Block::Layer, *layer, {takeRow(path, layerTable().schema())}};
    }
    if (takeName(path, "filters")) return {Block::SceneFilters, 0, takeFilterValue(path, scene.filters)};
    if (takeName(path, "inputs")) return {Block::Inputs, 0, {takeRow(path, scene.inputs, &Input::name)}};
    if (takeName(path, "post")) return {Block::Post, 0, {takeRow(path, postTable().schema())}};
    return {Block::Scene, 0, {takeRow(path, sceneTable().schema())}};
}

template <class Settings>
std::optional<Property> settingAt(const ParamTable<Settings>& table, const Settings& settings,
                                  const Address& address) {
    if (address.param.row >= table.schema().size()) return std::nullopt;
    return Property{address, table.schema()[address.param.row], table.read(settings, address.param.row)};
}

std::optional<Property> paramAt(const Layer& layer, const Address& address) {
    const auto& [row, item, field] = address.param;
    if (row >= layer.effect->schema.size()) return std::nullopt;
    const ParamInfo& info = rowIn(layer.effect->schema, layer.params, row);
    const auto* items = std::get_if<List>(&layer.params.values[row]);
    if (items == nullptr) return Property{address, info, layer.params.values[row]};
    if (item >= items->size() || field >= info.item.size()) return std::nullopt;
    Property property{address, info.item[field], (*items)[item].values[field]};
    property.info.prepared |= info.prepared;
    property.info.integrated |= info.integrated;
    return property;
}

}  // namespace

std::optional<std::size_t> takeLayer(const Scene& scene, std::string_view& path) {
    std::string_view rest = path;
    if (!takeName(rest, "layers")) return std::nullopt;
    std::optional<std::size_t> layer = takeIndex(rest, scene.layers.size());
    for (std::size_t i = 0; !layer && i < scene.layers.size(); ++i) {
        const std::string& id = scene.layers[i].id;  // It may have dots of its own.
        if (!isWithin(rest, id)) continue;
        rest.remove_prefix(std::min(id.size() + 1, rest.size()));
        layer = i;
    }
    if (layer) path = rest;
    return layer;
}

std::optional<Property> propertyAt(const Scene& scene, const Address& address) {
    switch (address.block) {
        case Block::Scene: return settingAt(sceneTable(), scene.settings, address);
        case Block::Post: return settingAt(postTable(), scene.post, address);
        case Block::Layer: return settingAt(layerTable(), scene.layers[address.layer].settings, address);
        case Block::Transform:
            return settingAt(transformTable(), scene.layers[address.layer].transform, address);
        case Block::Params: return paramAt(scene.layers[address.layer], address);
        case Block::SceneFilters:
        case Block::Values:
        case Block::Filters: return shaderValueAt(scene, address);
        case Block::Inputs: break;
    }
    if (address.param.row >= scene.inputs.size()) return std::nullopt;
    const Input& input = scene.inputs[address.param.row];
    return Property{address, input.describe(), input.value};
}

std::optional<Property> findProperty(const Scene& scene, std::string_view path) {
    std::optional<Property> found = propertyAt(scene, takeAddress(scene, path));
    if (!found || path.empty()) return found;
    const Kind kind = found->info.kind;
    const int axes = kind == Kind::Point2 ? 2 : kind == Kind::Point3 ? 3 : 0;
    for (int axis = 0; axis < axes; ++axis) {
        if (path == std::to_string(axis) || foldName(path) == std::string(1, "xyz"[axis])) found->axis = axis;
    }
    return found->axis ? found : std::nullopt;
}

std::optional<Property> findTarget(const Scene& scene, std::optional<std::size_t> layer,
                                   std::string_view path) {
    return findProperty(scene, layer ? fullPath(std::to_string(*layer), path) : std::string(path));
}

bool leadsIntoShader(const Scene& scene, std::string_view path) {
    const Address address = takeAddress(scene, path);
    const ShaderValues* values = address.inShader() ? shaderAt(scene, address) : nullptr;
    return values != nullptr && values->shader != nullptr;
}

void store(Scene& scene, const Address& address, const Value& value) {
    const auto& [block, layer, param] = address;
    switch (block) {
        case Block::Scene: return sceneTable().write(scene.settings, param, value);
        case Block::Post: return postTable().write(scene.post, param, value);
        case Block::Layer: return layerTable().write(scene.layers[layer].settings, param, value);
        case Block::Transform: return transformTable().write(scene.layers[layer].transform, param, value);
        case Block::Params: valueIn(scene.layers[layer].params, param) = value; return;
        case Block::SceneFilters:
        case Block::Values:
        case Block::Filters: shaderAt(scene, address)->record.values[param.row] = value; return;
        case Block::Inputs: scene.inputs[param.row].value = value;
    }
}

std::string fullPath(std::string_view layer, std::string_view trackPath) {
    const bool own = isWithin(trackPath, "transform") || isWithin(trackPath, "on") ||
                     isWithin(trackPath, "filters") ||
                     std::ranges::count(layerTable().schema(), trackPath, &ParamInfo::key) > 0;
    return fmt::format("layers.{}.{}{}", layer, own ? "" : "params.", trackPath);
}

std::string rowPath(const Scene& scene, const Address& address) {
    const std::size_t row = address.param.row;
    const std::string layer = std::to_string(address.layer);
    const auto inShader = [&](const std::string& prefix) {
        return childPath(prefix, shaderAt(scene, address)->schema()[row].key);
    };
    switch (address.block) {
        case Block::SceneFilters: return inShader(filterValuesPath(address.param.item));
        case Block::Values: return fullPath(layer, inShader(kValuesPath));
        case Block::Filters: return fullPath(layer, inShader(filterValuesPath(address.param.item)));
        case Block::Scene: return sceneTable().schema()[row].key;
        case Block::Post: return childPath("post", postTable().schema()[row].key);
        case Block::Inputs: return childPath("inputs", scene.inputs[row].name);
        case Block::Layer: return fullPath(layer, layerTable().schema()[row].key);
        case Block::Transform:
            return fullPath(layer, childPath("transform", transformTable().schema()[row].key));
        case Block::Params: break;
    }
    return fullPath(layer, scene.layers[address.layer].effect->schema[row].key);
}

bool isWithin(std::string_view path, std::string_view outer) {
    return path.starts_with(outer) && (path.size() == outer.size() || path[outer.size()] == '.');
}

}  // namespace arclight
