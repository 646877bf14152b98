#pragma once

#include "effects/scene/properties.hpp"

// The one parser of paths such as "layers.storm.params.to.x", which `--set`, links and games all use.
//
// A full path starts at the top of a preset. A track path starts at the layer or scene that owns the track,
// and leaves out "params". So the track path of "layers.storm.params.to" is "to".
namespace arclight {

/// A path that has been looked up in one scene.
struct Path {
    /// What kind of thing the path names.
    enum class Part {
        Value,       ///< One value, or one coordinate of it. `property` is then set.
        Section,     ///< Several values, such as a block or a list, or a place inside a ramp.
        Collection,  ///< All the layers, one whole layer, or all the inputs.
        Name,   ///< What can only be replaced whole: an id, an effect, an input's name, the skins or outputs.
        Limit,  ///< An input's limits or slider.
        Keys,
        Binding,
        Wiggle,
        Markers,
    };

    Part part = Part::Section;
    Address address;  ///< Filled in only as far as the path goes.
    std::optional<Property> property;
    /// The canonical spelling of the path, with layers by index and keys as they are saved.
    std::string text;
    std::vector<std::string> steps;  ///< The keys and indexes that lead to it in a preset's JSON.
    std::size_t innerSteps = 0;  ///< How many of `steps` are inside a ramp, or one of the last four parts.
};

/// Throws InputError, with a suggestion, if the path names nothing in the scene.
Path parsePath(const Scene& scene, std::string_view text);

/// Looks up a full path. Returns nothing unless it names one value, or one coordinate of a value.
std::optional<Property> findProperty(const Scene& scene, std::string_view text);

/// Like `findProperty`, for a track path of a layer or, with no layer, of the scene.
std::optional<Property> findTarget(const Scene& scene, std::optional<std::size_t> layer,
                                   std::string_view trackPath);

/// Whether a path leads into the values of a shader that a layer or filter names. It is true even if the
/// shader has no such input at present.
bool leadsIntoShader(const Scene& scene, std::string_view text);

/// The full path for a track path of the layer with that id or index.
std::string fullPath(std::string_view layer, std::string_view trackPath);

/// Removes "layers." and an index or id from the front of `path`, and returns that layer's index. If the path
/// names no layer, it is left unchanged.
std::optional<std::size_t> takeLayer(const Scene& scene, std::string_view& path);

/// Whether `path` is `outer`, or leads through it.
bool isWithin(std::string_view path, std::string_view outer);

inline bool overlap(std::string_view a, std::string_view b) {
    return isWithin(a, b) || isWithin(b, a);
}

}  // namespace arclight
