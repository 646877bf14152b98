#pragma once

#include "effects/scene/properties.hpp"

// The one parser of paths such as "layers.storm.params.to.x", which `--set`, links and games all use.
//
// A full path starts at the top of a preset. A track path starts at the layer or scene that owns the track,
// and leaves out "params": the same value is "to" there.
namespace arclight {

/// A path that has been looked up in one scene.
struct Path {
    /// What it names.
    enum class Part {
        Value,       ///< One value, or one coordinate of it. `property` is then set.
        Section,     ///< Several values, such as a block or a list, or a place inside a ramp.
        Collection,  ///< All the layers, one whole layer, or all the inputs.
        Name,        ///< Something that decides what other paths mean: an id, an effect or an input's name.
        Limit,       ///< An input's limits or slider.
        Keys,
        Binding,
        Wiggle,
    };

    Part part = Part::Section;
    Address address;  ///< As far as the path goes.
    std::optional<Property> property;
    /// The one spelling that all ways to type it share, with layers by index and keys as they are saved.
    std::string text;
    std::vector<std::string> steps;  ///< The keys and indexes that lead to it in a preset's JSON.
    std::size_t innerSteps = 0;      ///< How many of those are inside a ramp, a track, a binding or a wiggle.
};

/// Throws InputError, with a suggestion, if it leads nowhere.
Path parsePath(const Scene& scene, std::string_view text);

/// Nothing unless the path names one value, or one coordinate of it.
std::optional<Property> findProperty(const Scene& scene, std::string_view text);

/// The same for a track path of a layer or, with no layer, of the scene.
std::optional<Property> findTarget(const Scene& scene, std::optional<std::size_t> layer,
                                   std::string_view trackPath);

/// Whether a path leads to the values of a shader that a layer or filter names. The shader need not have such
/// an input just now.
bool leadsIntoShader(const Scene& scene, std::string_view text);

/// The full path for a track path of the layer with that id or index.
std::string fullPath(std::string_view layer, std::string_view trackPath);

/// Takes "layers" and an index or id off the front of a path.
std::optional<std::size_t> takeLayer(const Scene& scene, std::string_view& path);

/// Whether `path` is `outer`, or leads through it.
bool isWithin(std::string_view path, std::string_view outer);

inline bool overlap(std::string_view a, std::string_view b) {
    return isWithin(a, b) || isWithin(b, a);
}

}  // namespace arclight
