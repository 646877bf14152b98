#include "app/document/edits/marker_edits.hpp"

#include <set>

namespace arclight {
namespace {

/// Returns its index. It goes after any others at the same time.
std::size_t insertMarker(std::vector<Marker>& markers, Marker marker, Tick tick) {
    marker.time = std::clamp(secondsAt(tick), 0.0, limits::kSeconds);
    const auto index = std::ranges::upper_bound(markers, marker.time, {}, &Marker::time) - markers.begin();
    markers.insert(markers.begin() + index, std::move(marker));
    return static_cast<std::size_t>(index);
}

std::string freeMarkerName(const Scene& scene) {
    std::set<std::string> taken;
    for (const Marker& marker : scene.markers) taken.insert(marker.name);
    for (const Layer& layer : scene.layers) {
        for (const Marker& marker : layer.markers) taken.insert(marker.name);
    }
    for (int number = 1;; ++number) {
        if (std::string name = "marker-" + std::to_string(number); !taken.contains(name)) return name;
    }
}

}  // namespace

Marker* findMarker(Scene& scene, const MarkerRef& marker) {
    Animation* owner = animationOf(scene, marker.layer);
    return owner != nullptr && marker.index < owner->markers.size() ? &owner->markers[marker.index] : nullptr;
}

std::optional<MarkerRef> addMarker(Scene& scene, const std::string& layer, Tick tick) {
    Animation* owner = animationOf(scene, layer);
    if (owner == nullptr || owner->markers.size() >= kMostMarkers) return std::nullopt;
    return MarkerRef{layer, insertMarker(owner->markers, {.name = freeMarkerName(scene)}, tick)};
}

MarkerRef moveMarker(Scene& scene, const MarkerRef& marker, Tick tick) {
    const Marker* found = findMarker(scene, marker);
    // One that stays on its tick keeps the time that was typed for it.
    if (found == nullptr || tickAt(found->time) == std::max<Tick>(tick, 0)) return marker;
    Marker moved = *found;
    removeMarker(scene, marker);
    return {marker.layer, insertMarker(animationOf(scene, marker.layer)->markers, std::move(moved), tick)};
}

void renameMarker(Scene& scene, const MarkerRef& marker, const std::string& name) {
    Marker* found = findMarker(scene, marker);
    if (found != nullptr && !name.empty() && name.size() <= Marker::kLongestName) found->name = name;
}

void removeMarker(Scene& scene, const MarkerRef& marker) {
    if (findMarker(scene, marker) == nullptr) return;
    std::vector<Marker>& markers = animationOf(scene, marker.layer)->markers;
    markers.erase(markers.begin() + static_cast<std::ptrdiff_t>(marker.index));
}

}  // namespace arclight
