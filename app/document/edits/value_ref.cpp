#include "app/document/edits/value_ref.hpp"

#include <fmt/format.h>

#include "gfx/base/files.hpp"

namespace arclight {

Layer* findLayer(Scene& scene, std::string_view id) {
    const std::optional<std::size_t> index = scene.indexOf(id);
    return index ? &scene.layers[*index] : nullptr;
}

const Layer* findLayer(const Scene& scene, std::string_view id) {
    const std::optional<std::size_t> index = scene.indexOf(id);
    return index ? &scene.layers[*index] : nullptr;
}

std::optional<Animated> ownerOf(Scene& scene, std::string_view layer) {
    if (layer.empty()) return Animated(scene);
    Layer* found = findLayer(scene, layer);
    return found != nullptr ? std::optional(Animated(*found)) : std::nullopt;
}

Animation* animationOf(Scene& scene, std::string_view layer) {
    return layer.empty() ? static_cast<Animation*>(&scene) : findLayer(scene, layer);
}

Track* findTrack(Scene& scene, const ValueRef& value) {
    Animation* animation = animationOf(scene, value.layer);
    return animation != nullptr ? findByPath(animation->tracks, value.path) : nullptr;
}

std::optional<Property> findValue(const Scene& scene, const ValueRef& value) {
    const std::optional<std::size_t> layer = scene.indexOf(value.layer);
    return layer || value.layer.empty() ? findTarget(scene, layer, value.path) : std::nullopt;
}

ValueRef refOf(const Scene& scene, const Property& property) {
    const Address& address = property.address;
    const std::string row = rowPath(scene, address);
    if (!address.inLayer()) return {"", row};

    std::string_view path = row;
    takeLayer(scene, path);
    if (isWithin(path, "params")) path.remove_prefix(path.find('.') + 1);
    const Layer& layer = scene.layers[address.layer];
    if (address.block != Block::Params || layer.effect->schema[address.param.row].kind != Kind::List)
        return {layer.id, std::string(path)};
    return {layer.id, fmt::format("{}.{}.{}", path, address.param.item, property.info.key)};
}

std::string labelOf(const Scene& scene, const ValueRef& value) {
    const std::optional<Property> property = findValue(scene, value);
    if (!property) return value.path;
    const Address& address = property->address;
    const std::string& label = property->info.label;
    if (address.block == Block::FilterValues || address.block == Block::SceneFilterValues) {
        const std::vector<Filter>& filters =
            address.inLayer() ? scene.layers[address.layer].filters : scene.filters;
        return fmt::format("{} · {}", toText(toPath(filters[address.param.item].file).stem()), label);
    }
    if (address.block != Block::Params) return label;
    const ParamInfo& row = scene.layers[address.layer].effect->schema[address.param.row];
    return row.kind == Kind::List ? fmt::format("{} {} · {}", row.label, address.param.item, label) : label;
}

std::string fullLabelOf(const Scene& scene, const ValueRef& value) {
    const Layer* layer = findLayer(scene, value.layer);
    const std::string owner = layer != nullptr                 ? layer->label()
                              : isWithin(value.path, "inputs") ? "Input"
                                                               : "Scene";
    return fmt::format("{} · {}", owner, labelOf(scene, value));
}

}  // namespace arclight
