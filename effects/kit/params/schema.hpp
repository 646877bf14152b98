#pragma once

#include <functional>

#include "effects/kit/params/file_type.hpp"
#include "effects/kit/params/value.hpp"
#include "gfx/base/limits.hpp"

namespace arclight {

/// A ramp is a curve of numbers from 0 to 1, and a gradient one of colours. Only users' shaders have Rgba.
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

/// What a row means to the player or the editor, which know no parameter by name.
enum class Role {
    None,
    Brightness,     ///< A keyframed peak of it is shown even if it falls between two frames.
    PointerSwitch,  ///< Makes something follow the pointer.
    Ageing,         ///< Acts over a strike's life, which a strike in a trail does not have.
    Label,          ///< Names its layer, so it is not passed on to the other selected layers.
    Duration,       ///< How long the scene lasts.
    Camera,         ///< The first of an Orbit's rows, through which the effect's 3D points are seen.
};

/// Which layers a row may name.
enum class LayerChoice { Lightning, Group, Any };

/// The way to a value in a record.
struct ParamAddress {
    std::size_t row = 0;
    std::size_t item = 0;  ///< These two count only if the row is a list.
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
    std::vector<Value> values;  ///< A choice's are its names.
    bool negated = false;       ///< It holds if that row has none of them.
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
    /// Of a number, of each coordinate of a point, of a curve's values, of a text's bytes or of a list's
    /// length.
    Range limits{-limits::kCoordinate, limits::kCoordinate};
    Range slider = limits;
    SliderCurve curve = SliderCurve::Linear;
    bool onCanvas = false;    ///< A position: its default moves with the canvas's size.
    bool normalized = false;  ///< A position from (0, 0) at the bottom left to (1, 1), as shaders have them.
    bool whole = false;       ///< A point with whole coordinates.
    bool optional = false;    ///< A point or colour that may be empty. See kUnset.
    bool animatable = false;
    bool prepared = false;    ///< Only `prepare` reads it, so a new value needs that done again.
    bool integrated = false;  ///< Its past values count too, as a speed's do.
    Role role = Role::None;
    bool main = false;  ///< The editor shows it first.
    bool multiline = false;
    /// Set for text that is a layer's id. An effect with such a row is given that layer's strokes.
    std::optional<LayerChoice> namesLayer;
    Sketch sketch = Sketch::None;
    std::vector<std::string> choices;
    std::vector<std::int64_t> choiceValues;  ///< Of an integer whose values have `choices` for names.
    FileType fileType = FileType::Image;
    std::vector<Condition> when;  ///< It matters only while all of these hold.
    Schema item;                  ///< Of a list's records.
    /// Rows that stand in for this one while the last of their conditions holds. They have its kind and its
    /// limits, and their own help, default and slider.
    Schema variants;
    /// Of a choice on which variants depend. It is given a record in which the choice has just changed, and
    /// changes those values so that the picture stays about the same.
    void (*convert)(const Schema&, Record&) = nullptr;
};

/// The schema's keys, after any others.
std::vector<std::string> keysOf(const Schema& schema, std::vector<std::string> others = {});

std::optional<std::size_t> findRow(const Schema& schema, std::string_view key);

/// Nothing if the schema has no row with the condition's key.
std::optional<bool> holdsIn(const Condition& condition, const Schema& schema, const Record& record);

/// One of the schema's rows, or the variant that stands in for it in this record.
const ParamInfo& rowIn(const Schema& schema, const Record& record, std::size_t row);

// A slider's position runs from 0 to 1. Its values are round numbers.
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
