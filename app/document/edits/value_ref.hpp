#pragma once

#include "app/document/edits/value_edits.hpp"
#include "effects/scene/path.hpp"

// The editor names layers by id, because an id stays valid when layers are added, removed or reordered.
namespace arclight {

using LayerIds = std::vector<std::string>;

/// Names one value in a scene.
struct ValueRef {
    std::string layer;  ///< A layer's id, or empty for the scene itself.
    std::string path;   ///< The value's track path.

    auto operator<=>(const ValueRef&) const = default;
};

// These lookups return null or nothing if the layer or the value does not exist.
Layer* findLayer(Scene& scene, std::string_view id);
const Layer* findLayer(const Scene& scene, std::string_view id);
std::optional<Animated> ownerOf(Scene& scene, std::string_view layer);
Animation* animationOf(Scene& scene, std::string_view layer);
Track* findTrack(Scene& scene, const ValueRef& value);
std::optional<Property> findValue(const Scene& scene, const ValueRef& value);

ValueRef refOf(const Scene& scene, const Property& property);

/// The value's name in the interface, such as "Sway", "Lights 2 · Position" or "Blur · Radius".
std::string labelOf(const Scene& scene, const ValueRef& value);
/// Like labelOf, but with the layer's name, "Input" or "Scene" in front.
std::string fullLabelOf(const Scene& scene, const ValueRef& value);

}  // namespace arclight
