#include "app/document/filter_edits.hpp"

#include <numeric>
#include <utility>

#include <fmt/format.h>

#include "app/document/link_edits.hpp"
#include "effects/scene/properties.hpp"

namespace arclight {
namespace {

std::vector<Filter>& filtersOf(Scene& scene, std::optional<std::size_t> layer) {
    return layer ? scene.layers[*layer].filters : scene.filters;
}

/// Keeps the filters that `change` leaves in a list of their indexes, in that order.
template <class Change>
void reorderFilters(Scene& scene, std::optional<std::size_t> layer, Change change) {
    std::vector<Filter>& filters = filtersOf(scene, layer);
    std::vector<std::size_t> order(filters.size());
    std::iota(order.begin(), order.end(), 0);
    change(order);

    // Of a track path. Empty if its filter goes.
    const auto moved = [&](const std::string& path) {
        for (std::size_t i = 0; i < order.size(); ++i) {
            if (const std::string old = filterValuesPath(order[i]); isWithin(path, old))
                return filterValuesPath(i) + path.substr(old.size());
        }
        return isWithin(path, "filters") ? std::string() : path;
    };
    forEachBinding(scene, [&](Binding& binding) {
        const std::optional<Property> source = findProperty(scene, binding.link);
        if (!source || source->address.block != (layer ? Block::Filters : Block::SceneFilters) ||
            source->address.layer != layer.value_or(0))
            return;
        const std::string path =
            moved(childPath(filterValuesPath(source->address.param.item), source->info.key));
        binding.link =
            path.empty() ? "" : (layer ? fullPath(std::to_string(*layer), path) : path) + axisOf(*source);
    });
    Animation& animation = layer ? static_cast<Animation&>(scene.layers[*layer]) : scene;
    animation.forEachList([&](auto& entries) {
        for (auto& entry : entries) entry.path = moved(entry.path);
        std::erase_if(entries, [](const auto& entry) { return entry.path.empty(); });
    });

    const std::vector<Filter> old = std::exchange(filters, {});
    for (const std::size_t index : order) filters.push_back(old[index]);
    nameLinksById(scene);
    dropBrokenReferences(scene);
}

}  // namespace

void addFilter(Scene& scene, std::optional<std::size_t> layer, const std::string& file) {
    if (filtersOf(scene, layer).size() >= limits::kFilters)
        throw InputError(fmt::format("the limit is {} filters", limits::kFilters));
    filtersOf(scene, layer).push_back({file});
}

void removeFilter(Scene& scene, std::optional<std::size_t> layer, std::size_t filter) {
    reorderFilters(scene, layer, [&](std::vector<std::size_t>& order) { std::erase(order, filter); });
}

void raiseFilter(Scene& scene, std::optional<std::size_t> layer, std::size_t filter) {
    reorderFilters(scene, layer,
                   [&](std::vector<std::size_t>& order) { std::swap(order[filter - 1], order[filter]); });
}

}  // namespace arclight
