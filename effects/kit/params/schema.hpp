#pragma once

#include <functional>

#include "effects/kit/params/file_type.hpp"
#include "effects/kit/params/value.hpp"
#include "gfx/base/limits.hpp"

// Describes parameters. A ParamInfo is one row, and a Schema is the rows of an effect or of a block of
// settings.

namespace arclight {

/// The type of a parameter. A ramp is a curve of numbers over 0 to 1, and a gradient is a curve of colours.
/// Only users' shaders have Rgba.
enum class Kind {
    Number,
    Integer,
    Switch,
    Choice,
    Point2,
    Point3,
    Color,
    Rgba,
    Text,
    File,
    Ramp,
    Gradient,
    List
};

constexpr bool isCurve(Kind kind) {
    return kind == Kind::Ramp || kind == Kind::Gradient;
}

constexpr std::size_t kMostRampKeys = 256;

constexpr bool isNumber(Kind kind) {
    return kind == Kind::Number || kind == Kind::Integer;
}

constexpr bool isPoint(Kind kind) {
    return kind == Kind::Point2 || kind == Kind::Point3;
}

constexpr bool isColor(Kind kind) {
    return kind == Kind::Color || kind == Kind::Rgba;
}

/// What dragging on the canvas does to a list: nothing, add a shape, or replace its points by the line drawn.
enum class Sketch { None, Shapes, Line };

/// What a row means to the player or the editor, which never look a parameter up by name.
enum class Role {
    None,
    Brightness,     ///< A keyframed peak in this row is shown even if it falls between two frames.
    PointerSwitch,  ///< Makes something follow the pointer.
    Ageing,         ///< Acts over a strike's life, so it does nothing in a trail.
    Label,          ///< The layer's name. An edit to it is not copied to the other selected layers.
    Duration,       ///< How long the scene lasts.
    Camera,         ///< The first of an Orbit's rows, through which the effect's 3D points are seen.
    Horizon,        ///< The point towards which remote layers recede.
    Remoteness,     ///< How far the layer recedes. See scaleAtRemoteness.
};

/// Which layers a row may name. Pictures and ribbons have `Edges`, and `Lines` are those or lightning.
enum class LayerChoice { Lightning, Edges, Lines, Group, Any };

/// Where a value is in a record.
struct ParamAddress {
    std::size_t row = 0;
    std::size_t item = 0;  ///< `item` and `field` are used only if the row is a list.
    std::size_t field = 0;

    auto operator<=>(const ParamAddress&) const = default;
};

struct Range {
    double min = 0;
    double max = 0;
};

/// How a slider's positions are spread over its range. Both curves give more room to small values.
enum class SliderCurve { Linear, Squared, Logarithmic };

/// The canvas that effects' default positions are written for.
constexpr glm::vec2 kDefaultCanvas{1280, 720};

/// A test on another row of the same record, or on one of the layer's settings.
struct Condition {
    std::string key;
    std::vector<Value> values;  ///< The values that pass the test. A choice's values are given by name.
    bool negated = false;       ///< Inverts the test: the row must have none of the values.
};

struct ParamInfo;
using Schema = std::vector<ParamInfo>;

/// All that is known of one parameter. It drives the widget, JSON, validation, keyframes and docs.
struct ParamInfo {
    std::string key;
    Kind kind = Kind::Number;
    std::string label;
    std::string help;
    std::string unit;
    std::string group;
    Value defaultValue;
    /// The hard limits. They apply to a number, each coordinate of a point, a curve's values, a text's length
    /// in bytes, or a list's length.
    Range limits{-limits::kCoordinate, limits::kCoordinate};
    Range slider = limits;
    SliderCurve curve = SliderCurve::Linear;
    bool onCanvas = false;    ///< A position: its default moves with the canvas's size.
    bool normalized = false;  ///< A position from (0, 0) at the bottom left to (1, 1), as shaders have them.
    bool whole = false;       ///< A point with whole coordinates.
    bool optional = false;    ///< A point or colour that may be empty. See kUnset.
    bool animatable = false;
    bool prepared = false;  ///< Only `prepare` reads it, so a new value means preparing again.
    /// The effect sums it over time, as with a speed, so its past values count too.
    bool integrated = false;
    Role role = Role::None;
    bool main = false;  ///< The editor shows it first.
    bool multiline = false;
    /// Set for text that is a layer's id. An effect with such a row is given that layer's strokes.
    std::optional<LayerChoice> namesLayer;
    Sketch sketch = Sketch::None;
    std::vector<std::string> choices;
    /// For an integer with named values: the value of each name in `choices`.
    std::vector<std::int64_t> choiceValues;
    FileType fileType = FileType::Image;
    std::vector<Condition> when;  ///< The row applies only while all of these hold.
    Schema item;                  ///< The rows of each item, if this row is a list.
    /// Alternative versions of this row. A variant replaces the row while the last of its conditions holds.
    /// It has the row's kind and limits, but its own help, unit, default and slider.
    Schema variants;
    /// Set on a choice that other rows' variants depend on. It is given a record in which the choice has just
    /// changed, and converts those rows' values so that the picture stays about the same.
    void (*convert)(const Schema&, Record&) = nullptr;
};

/// Returns `others` followed by the schema's keys.
std::vector<std::string> keysOf(const Schema& schema, std::vector<std::string> others = {});

std::optional<std::size_t> findRow(const Schema& schema, std::string_view key);

/// Whether the condition holds in the record. Nothing if the schema has no row with the condition's key.
std::optional<bool> holdsIn(const Condition& condition, const Schema& schema, const Record& record);

/// The row at that index or, if the record selects one of its variants, that variant.
const ParamInfo& rowIn(const Schema& schema, const Record& record, std::size_t row);

// Convert between a value and a slider's position, from 0 to 1. `sliderValue` gives round numbers.
double sliderPosition(const ParamInfo& row, double value);
double sliderValue(const ParamInfo& row, double position);

std::string_view kindName(Kind kind);

/// Describes the values of a ramp's or a gradient's keys.
ParamInfo keyRowOf(const ParamInfo& curve);

Value defaultValue(const ParamInfo& param, glm::vec2 canvas);
Record defaultRecord(const Schema& schema, glm::vec2 canvas);

Value& valueIn(Record& record, const ParamAddress& address);

/// The value with its number, or each coordinate, brought within the limits.
Value limited(Range limits, Value value, bool whole = false);
inline Value limited(const ParamInfo& param, Value value) {
    return param.optional && isUnset(value) ? value : limited(param.limits, std::move(value), param.whole);
}

/// Visits every value that is not itself a list, with its path, such as "lights.2.position".
using LeafVisitor = std::function<void(const std::string& path, const ParamInfo&, Value&)>;
void forEachLeaf(const Schema& schema, Record& record, const LeafVisitor& visit,
                 const std::string& prefix = "");

/// "a.b", or "b" when there is no parent.
std::string childPath(std::string_view parent, std::string_view child);

}  // namespace arclight
