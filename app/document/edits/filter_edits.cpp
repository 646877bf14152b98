#include "app/document/edits/filter_edits.hpp"

#include <numeric>
#include <utility>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "app/document/edits/link_edits.hpp"
#include "effects/kit/json/names.hpp"
#include "effects/scene/path.hpp"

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
    // Links are moved by their text, as a shader that is broken for now has no values to look up.
    forEachBinding(scene, [&](Binding& binding) {
        std::string_view rest = binding.link;
        if (takeLayer(scene, rest) != layer || foldName(rest.substr(0, rest.find('.'))) != "filters") return;
        const std::vector<std::string> steps = split(rest, ".");
        if (steps.size() < 4) return;
        const std::string path =
            moved(fmt::format("filters.{}.values.{}", steps[1], fmt::join(std::span(steps).subspan(3), ".")));
        binding.link = path.empty() || !layer ? path : fullPath(std::to_string(*layer), path);
    });
    Animation& animation = layer ? static_cast<Animation&>(scene.layers[*layer]) : scene;
    const auto moveAll = [&](auto& entries, auto pathOf) {
        for (auto& entry : entries) entry.*pathOf = moved(entry.*pathOf);
        std::erase_if(entries, [&](const auto& entry) { return (entry.*pathOf).empty(); });
    };
    animation.forEachList([&]<class Entry>(std::vector<Entry>& entries) { moveAll(entries, &Entry::path); });
    for (UnknownKeys* waiting :
         {&animation.unknownTracks, &animation.unknownBindings, &animation.unknownWiggles})
        moveAll(*waiting, &UnknownKey::key);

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
