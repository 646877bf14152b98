#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include <glm/vec2.hpp>
#include <glm/vec3.hpp>
#include <glm/vec4.hpp>

// The types that hold parameters' values, whatever the effect: Value, Record and Curve.

namespace arclight {

struct Record;
using List = std::vector<Record>;

struct Key;
/// Maps a number to a value. Keyframes, bindings and ramps all use it. The keys are sorted, and the curve is
/// constant before the first key and after the last.
using Curve = std::vector<Key>;

/// Any parameter's value. A choice is its index, a colour a vec3 or with alpha a vec4, and a file its path.
using Value =
    std::variant<bool, std::int64_t, double, glm::vec2, glm::vec3, glm::vec4, std::string, List, Curve>;

/// Marks an optional point or colour as empty, when every coordinate has it. It is outside every limit.
constexpr float kUnset = -1e9f;

/// A JSON key in a preset that this version does not know. Saving writes it back.
struct UnknownKey {
    std::string key;
    std::string json;

    bool operator==(const UnknownKey&) const = default;
};
using UnknownKeys = std::vector<UnknownKey>;

/// One value for each parameter of a schema, in the same order.
struct Record {
    std::vector<Value> values;
    UnknownKeys unknown;

    bool operator==(const Record&) const = default;
};

/// How a curve moves from the previous key to this one.
enum class Ease { Step, Linear, Smooth, In, Out, Bezier };

/// How far the y of a Bézier ease's control points may lie below 0 or above 1.
constexpr double kMostOvershoot = 16;

/// One key of a Curve.
struct Key {
    double at = 0;  ///< The key's place on the curve. In a track, this is in seconds.
    Value value;
    Ease ease = Ease::Linear;
    /// The control points of a Bézier ease: x1, y1, x2, y2, as in CSS.
    glm::vec4 handles{0.25f, 0.1f, 0.25f, 1};
    UnknownKeys unknown;

    bool operator==(const Key& other) const {
        return at == other.at && value == other.value && ease == other.ease && unknown == other.unknown &&
               (ease != Ease::Bezier || handles == other.handles);
    }
};

bool isUnset(const Value& value);

/// Parses the whole text as a finite number, or as a fraction such as "24000/1001". It ignores the locale.
std::optional<double> parseNumber(std::string_view text);

/// Rounded to that many significant digits, so that a computed value reads well in a file.
double toDigits(double number, int digits = 3);

/// Converts a float to the double that prints the same: 0.1f gives 0.1, not 0.10000000149.
double widen(float value);

}  // namespace arclight
