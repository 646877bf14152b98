#include "app/document/edits/sketch_edits.hpp"

#include <algorithm>

namespace arclight {
namespace {

/// The schema's size if there is none.
std::size_t sketchedRow(const Effect& effect) {
    const auto sketched = [](const ParamInfo& param) { return param.sketch != Sketch::None; };
    return static_cast<std::size_t>(std::ranges::find_if(effect.schema, sketched) - effect.schema.begin());
}

void appendSketched(Layer& layer, Record item) {
    const std::size_t row = sketchedRow(*layer.effect);
    auto& items = std::get<List>(layer.params.values[row]);
    if (static_cast<double>(items.size()) < layer.effect->schema[row].limits.max)
        items.push_back(std::move(item));
}

}  // namespace

Sketch sketchOf(const Effect& effect) {
    const std::size_t row = sketchedRow(effect);
    return row < effect.schema.size() ? effect.schema[row].sketch : Sketch::None;
}

std::vector<SolidShape> shapesIn(const Effect& effect, const Record& params) {
    std::vector<SolidShape> shapes;
    if (sketchOf(effect) != Sketch::Shapes) return shapes;
    for (const Record& item : std::get<List>(params.values[sketchedRow(effect)]))
        shapeTable().unpack(item, shapes.emplace_back());
    return shapes;
}

void addShape(Layer& layer, const SolidShape& shape) {
    appendSketched(layer, shapeTable().pack(shape));
}

void replaceLine(Layer& layer, std::span<const glm::vec2> points) {
    const std::size_t row = sketchedRow(*layer.effect);
    const std::string prefix = layer.effect->schema[row].key + ".";
    layer.forEachList([&](auto& entries) {
        std::erase_if(entries, [&](const auto& entry) { return entry.path.starts_with(prefix); });
    });
    layer.params.values[row] = List{};
    for (const glm::vec2 point : points) appendSketched(layer, {.values = {point}});
}

}  // namespace arclight
