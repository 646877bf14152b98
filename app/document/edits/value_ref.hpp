#pragma once

#include "app/document/edits/value_edits.hpp"
#include "effects/scene/path.hpp"

// The editor names layers by id, as that holds through any edit of the list.
namespace arclight {

using LayerIds = std::vector<std::string>;

/// One value of a scene.
struct ValueRef {
    std::string layer;  ///< An id. Empty is the scene itself.
    std::string path;   ///< As a track has it.

    auto operator<=>(const ValueRef&) const = default;
};

// Each of these gives nothing for a layer or a value that is not there.
Layer* findLayer(Scene& scene, std::string_view id);
const Layer* findLayer(const Scene& scene, std::string_view id);
std::optional<Animated> ownerOf(Scene& scene, std::string_view layer);
Animation* animationOf(Scene& scene, std::string_view layer);
Track* findTrack(Scene& scene, const ValueRef& value);
std::optional<Property> findValue(const Scene& scene, const ValueRef& value);

ValueRef refOf(const Scene& scene, const Property& property);

/// For people: "Sway", "Lights 2 · Position" or "Blur · Radius".
std::string labelOf(const Scene& scene, const ValueRef& value);
/// The same after its owner's name.
std::string fullLabelOf(const Scene& scene, const ValueRef& value);

}  // namespace arclight
