#include "effects/kit/params/schema.hpp"

#include <algorithm>
#include <cmath>

#include <fmt/format.h>

namespace arclight {
namespace {

void fitToCanvas(const ParamInfo& param, Value& value, glm::vec2 canvas) {
    if (param.onCanvas) value = std::get<glm::vec2>(value) * canvas / kDefaultCanvas;
}

}  // namespace

std::vector<std::string> keysOf(const Schema& schema, std::vector<std::string> others) {
    for (const ParamInfo& param : schema) others.push_back(param.key);
    return others;
}

std::optional<std::size_t> findRow(const Schema& schema, std::string_view key) {
    const auto found = std::ranges::find(schema, key, &ParamInfo::key);
    return found == schema.end() ? std::nullopt : std::optional<std::size_t>(found - schema.begin());
}

std::optional<bool> holdsIn(const Condition& condition, const Schema& schema, const Record& record) {
    const std::optional<std::size_t> row = findRow(schema, condition.key);
    if (!row) return std::nullopt;
    Value value = record.values[*row];
    if (schema[*row].kind == Kind::Choice)
        value = schema[*row].choices[static_cast<std::size_t>(std::get<std::int64_t>(value))];
    return (std::ranges::find(condition.values, value) != condition.values.end()) != condition.negated;
}

const ParamInfo& rowIn(const Schema& schema, const Record& record, std::size_t row) {
    for (const ParamInfo& variant : schema[row].variants) {
        if (holdsIn(variant.when.back(), schema, record).value_or(false)) return variant;
    }
    return schema[row];
}

double sliderPosition(const ParamInfo& row, double value) {
    const auto [low, high] = row.slider;
    if (value <= low || value >= high) return value <= low ? 0 : 1;
    if (row.curve == SliderCurve::Logarithmic) return std::log(value / low) / std::log(high / low);
    const double part = (value - low) / (high - low);
    return row.curve == SliderCurve::Squared ? std::sqrt(part) : part;
}

double sliderValue(const ParamInfo& row, double position) {
    const auto [low, high] = row.slider;
    if (position <= 0 || position >= 1) return position <= 0 ? low : high;
    if (row.curve == SliderCurve::Logarithmic) return toDigits(low * std::pow(high / low, position));
    const bool squared = row.curve == SliderCurve::Squared;
    const double value = std::lerp(low, high, squared ? position * position : position);
    // A power of ten, of which 100 to 1,000 make the range. A squared slider is ten times finer at its start.
    const double step =
        std::pow(10, std::floor(std::log10(high - low)) - (squared && position < 0.3 ? 3 : 2));
    return std::clamp(toDigits(std::round(value / step) * step + 0.0, 12), low, high);
}

std::string_view kindName(Kind kind) {
    switch (kind) {
        case Kind::Number: return "number";
        case Kind::Integer: return "integer";
        case Kind::Switch: return "switch";
        case Kind::Choice: return "choice";
        case Kind::Point2: return "point";
        case Kind::Point3: return "point3";
        case Kind::Color: return "color";
        case Kind::Rgba: return "rgba";
        case Kind::Text: return "text";
        case Kind::File: return "file";
        case Kind::Ramp: return "ramp";
        case Kind::Gradient: return "gradient";
        case Kind::List: return "list";
    }
    return {};
}

ParamInfo keyRowOf(const ParamInfo& curve) {
    ParamInfo row = curve;
    row.kind = curve.kind == Kind::Ramp ? Kind::Number : Kind::Color;
    row.defaultValue = curve.kind == Kind::Ramp ? Value(1.0) : Value(glm::vec3(1));
    return row;
}

Value defaultValue(const ParamInfo& param, glm::vec2 canvas) {
    Value value = param.defaultValue;
    fitToCanvas(param, value, canvas);
    if (auto* list = std::get_if<List>(&value)) {
        for (Record& item : *list) {
            forEachLeaf(param.item, item, [&](const std::string&, const ParamInfo& field, Value& leaf) {
                fitToCanvas(field, leaf, canvas);
            });
        }
    }
    return value;
}

Record defaultRecord(const Schema& schema, glm::vec2 canvas) {
    Record record;
    for (const ParamInfo& param : schema) record.values.push_back(defaultValue(param, canvas));
    return record;
}

Value limited(Range limits, Value value, bool whole) {
    const auto clamped = [&]<class Number>(Number number) {
        const auto wide = static_cast<double>(number);
        return static_cast<Number>(std::isnan(wide) ? limits.min : std::clamp(wide, limits.min, limits.max));
    };
    std::visit(
        [&]<class T>(T& held) {
            if constexpr (std::is_same_v<T, double> || std::is_same_v<T, std::int64_t>) {
                held = clamped(held);
            } else if constexpr (std::is_same_v<T, glm::vec2> || std::is_same_v<T, glm::vec3> ||
                                 std::is_same_v<T, glm::vec4>) {
                for (int i = 0; i < T::length(); ++i)
                    held[i] = clamped(whole ? std::round(held[i]) : held[i]);
            }
        },
        value);
    return value;
}

Value& valueIn(Record& record, const ParamAddress& address) {
    Value& value = record.values[address.row];
    auto* items = std::get_if<List>(&value);
    return items != nullptr ? items->at(address.item).values[address.field] : value;
}

void forEachLeaf(const Schema& schema, Record& record, const LeafVisitor& visit, const std::string& prefix) {
    for (std::size_t i = 0; i < schema.size(); ++i) {
        const std::string path = childPath(prefix, schema[i].key);
        if (auto* list = std::get_if<List>(&record.values[i])) {
            for (std::size_t item = 0; item < list->size(); ++item) {
                forEachLeaf(schema[i].item, (*list)[item], visit, childPath(path, std::to_string(item)));
            }
        } else {
            visit(path, rowIn(schema, record, i), record.values[i]);
        }
    }
}

std::string childPath(std::string_view parent, std::string_view child) {
    return parent.empty() ? std::string(child) : fmt::format("{}.{}", parent, child);
}

}  // namespace arclight
