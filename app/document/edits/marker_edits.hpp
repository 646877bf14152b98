#pragma once

#include "app/document/edits/value_ref.hpp"

// Edits to markers. They keep each list in order of time, so an edit may give a marker another index.
namespace arclight {

/// Names one marker.
struct MarkerRef {
    std::string layer;  ///< A layer's id, or empty for the scene itself.
    std::size_t index = 0;

    bool operator==(const MarkerRef&) const = default;
};

/// Null if there is no such marker.
Marker* findMarker(Scene& scene, const MarkerRef& marker);

/// Adds a marker with a name that no other has. `tick` counts from the start of the layer or the scene.
/// Returns nothing if there is no such layer, or if it has all the markers that it may.
std::optional<MarkerRef> addMarker(Scene& scene, const std::string& layer, Tick tick);

// These three ignore a marker that does not exist.

/// Returns the marker's new reference.
MarkerRef moveMarker(Scene& scene, const MarkerRef& marker, Tick tick);
/// A name that a preset could not hold, such as an empty one, is ignored.
void renameMarker(Scene& scene, const MarkerRef& marker, const std::string& name);
void removeMarker(Scene& scene, const MarkerRef& marker);

}  // namespace arclight
