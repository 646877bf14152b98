#pragma once

#include <nlohmann/json.hpp>

#include "effects/scene/preset/write_value.hpp"
#include "effects/scene/scene.hpp"

namespace arclight {

/// How much a file needs one of its values.
enum class Need {
    None,     ///< It is at its default.
    Helpful,  ///< It could be left out too, but a reader would look for it.
    Needed,
};

/// A preset, or a part of one, with every value that a file could have.
struct Outline {
    enum class Shape { Value, Object, List };

    Shape shape = Shape::Value;
    Need need = Need::Needed;
    /// Of a plain value, such as a number or a point. A list may have one too, as a shorter way to write it.
    OrderedJson json;
    std::vector<Outline> children;
    std::string key;  ///< Of an object's member.
    bool oneLine = false;
    bool sorted = false;  ///< A curve, whose keys the reader puts in order.

    [[nodiscard]] const Outline* find(std::string_view member) const;
    /// With every value, needed or not.
    [[nodiscard]] OrderedJson whole() const;

    bool operator==(const Outline&) const = default;
};

/// `ids` is the need for the layers' ids.
Outline outlineOf(const Scene& scene, Need ids = Need::Helpful);

}  // namespace arclight
