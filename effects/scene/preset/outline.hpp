#pragma once

#include <nlohmann/json.hpp>

#include "effects/scene/preset/write_value.hpp"
#include "effects/scene/scene.hpp"

namespace arclight {

/// Whether a value has to be written to the file.
enum class Need {
    None,     ///< It is at its default.
    Helpful,  ///< It could be left out, but a person reading the file would look for it.
    Needed,
};

/// A preset, or a part of one, as a tree of every value that its file could hold. Each value is marked with
/// whether it needs writing. A scene is turned into an Outline in order to be saved.
struct Outline {
    enum class Shape { Value, Object, List };

    Shape shape = Shape::Value;
    Need need = Need::Needed;
    /// The JSON of a plain value, such as a number or a point. A list may set it too, as its short form.
    OrderedJson json;
    std::vector<Outline> children;
    std::string key;  ///< Its key, if it is a member of an object.
    bool oneLine = false;
    bool sorted = false;  ///< Set for a curve's keys and for markers, which the reader sorts by time.

    [[nodiscard]] const Outline* find(std::string_view member) const;
    /// The JSON with every value, needed or not.
    [[nodiscard]] OrderedJson whole() const;

    bool operator==(const Outline&) const = default;
};

/// `ids` says whether the layers' ids have to be written.
Outline outlineOf(const Scene& scene, Need ids = Need::Helpful);

}  // namespace arclight
