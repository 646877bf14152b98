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

namespace arclight {

struct Record;
using List = std::vector<Record>;

struct Key;
/// Maps a number to a value: for keyframes, bindings and ramps alike. Its keys are in order, and the first
/// and last hold beyond its ends.
using Curve = std::vector<Key>;

/// Any parameter's value. A choice is its index, a colour a vec3 or with alpha a vec4, and a file its path.
using Value =
    std::variant<bool, std::int64_t, double, glm::vec2, glm::vec3, glm::vec4, std::string, List, Curve>;

/// Each coordinate of an optional point or colour that is left empty. It is outside every limit.
constexpr float kUnset = -1e9f;

/// A key of a preset that means nothing to this version. Saving writes it back.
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

/// Shapes the way into a key.
enum class Ease { Step, Linear, Smooth, In, Out, Bezier };

/// A Bézier ease's y may overshoot by this much, either way.
constexpr double kMostOvershoot = 16;

struct Key {
    double at = 0;  ///< Seconds, in a track.
    Value value;
    Ease ease = Ease::Linear;
    glm::vec4 handles{0.25f, 0.1f, 0.25f, 1};  ///< Of a Bézier ease: x1, y1, x2, y2, as in CSS.
    UnknownKeys unknown;

    bool operator==(const Key& other) const {
        return at == other.at && value == other.value && ease == other.ease && unknown == other.unknown &&
               (ease != Ease::Bezier || handles == other.handles);
    }
};

bool isUnset(const Value& value);

/// The whole text as a finite number, or a fraction such as "24000/1001", whatever the locale.
std::optional<double> parseNumber(std::string_view text);

/// Rounded to that many significant digits, so that a computed value reads well in a file.
double toDigits(double number, int digits = 3);

/// The double that reads as the float does: 0.1f gives 0.1, not 0.10000000149.
double widen(float value);

}  // namespace arclight
