#include "effects/scene/properties.hpp"

#include <fmt/format.h>

#include "gfx/base/overloaded.hpp"

namespace arclight {
namespace {

/// Calls `visit` with the block's ParamTable and its struct, or with its Schema and its Record.
template <class AnyScene, class Visit>
decltype(auto) visitBlock(AnyScene& scene, const Address& address, Visit visit) {
    const auto layer = [&]() -> auto& { return scene.layers[address.layer]; };
    const auto filter = [&]() -> auto& {
        return (address.inLayer() ? layer().filters : scene.filters)[address.param.item];
    };
    switch (address.block) {
        case Block::Scene: return visit(sceneTable(), scene.settings);
        case Block::Post: return visit(postTable(), scene.post);
        case Block::Export: return visit(exportTable(), scene.exporting);
        case Block::Layer: return visit(layerTable(), layer().settings);
        case Block::Transform: return visit(transformTable(), layer().transform);
        case Block::Trigger: return visit(triggerTable(), layer().on);
        case Block::Mask: return visit(maskTable(), layer().mask);
        case Block::SceneFilter:
        case Block::Filter: return visit(filterTable(), filter());
        case Block::Params: return visit(layer().effect->schema, layer().params);
        case Block::Values: return visit(layer().values.schema(), layer().values.record);
        default: return visit(filter().values.schema(), filter().values.record);
    }
}

/// Calls `read` with the description and the value of the address's whole row.
template <class Read>
auto readRow(const Scene& scene, const Address& address, Read read) {
    const std::size_t row = address.param.row;
    return visitBlock(scene, address,
                      Overloaded{[&](const Schema& schema, const Record& record) {
                                     return read(rowIn(schema, record, row), record.values[row]);
                                 },
                                 [&](const auto& table, const auto& settings) {
                                     return read(table.schema()[row], table.read(settings, row));
                                 }});
}

/// The block's path within its layer, or within the scene.
std::string blockPath(const Address& address) {
    switch (address.block) {
        case Block::Post: return "post";
        case Block::Export: return "export";
        case Block::Transform: return "transform";
        case Block::Trigger: return "on";
        case Block::Mask: return "mask";
        case Block::Params: return "params";
        case Block::Values: return childPath("params", kValuesPath);
        case Block::SceneFilter:
        case Block::Filter: return fmt::format("filters.{}", address.param.item);
        case Block::SceneFilterValues:
        case Block::FilterValues: return filterValuesPath(address.param.item);
        default: return "";
    }
}

}  // namespace

const Schema& schemaAt(const Scene& scene, const Address& address) {
    return *visitBlock(scene, address,
                       Overloaded{[](const Schema& schema, const Record&) { return &schema; },
                                  [](const auto& table, const auto&) { return &table.schema(); }});
}

std::size_t itemCountAt(const Scene& scene, const Address& address) {
    return readRow(scene, address,
                   [](const ParamInfo&, const Value& list) { return std::get<List>(list).size(); });
}

std::optional<Property> propertyAt(const Scene& scene, const Address& address) {
    const ParamAddress& param = address.param;
    if (address.block == Block::Inputs) {
        if (param.row >= scene.inputs.size()) return std::nullopt;
        return Property{address, scene.inputs[param.row].describe(), scene.inputs[param.row].value};
    }
    if (param.row >= schemaAt(scene, address).size()) return std::nullopt;
    return readRow(scene, address, [&](const ParamInfo& row, const Value& value) -> std::optional<Property> {
        const auto* items = std::get_if<List>(&value);
        if (items != nullptr && param.item >= items->size()) return std::nullopt;
        Property property = items == nullptr ? Property{address, row, value}
                                             : Property{address, row.item[param.field],
                                                        (*items)[param.item].values[param.field]};
        property.info.prepared |= row.prepared;
        property.info.integrated |= row.integrated;
        property.info.animatable &= address.block != Block::Export;
        return property;
    });
}

void store(Scene& scene, const Address& address, const Value& value) {
    if (address.block == Block::Inputs) {
        scene.inputs[address.param.row].value = value;
        return;
    }
    visitBlock(
        scene, address,
        Overloaded{[&](const Schema&, Record& record) { valueIn(record, address.param) = value; },
                   [&](const auto& table, auto& settings) { table.write(settings, address.param, value); }});
}

std::string rowPath(const Scene& scene, const Address& address) {
    const std::size_t row = address.param.row;
    if (address.block == Block::Inputs) return childPath("inputs", scene.inputs[row].name);
    const std::string path = childPath(blockPath(address), schemaAt(scene, address)[row].key);
    return address.inLayer() ? fmt::format("layers.{}.{}", address.layer, path) : path;
}

}  // namespace arclight
