#pragma once

#include <nlohmann/json_fwd.hpp>

#include "effects/kit/params/schema.hpp"

// Converts single values to JSON.

namespace arclight {

using OrderedJson = nlohmann::ordered_json;

/// The names of the eases, in the order of Ease's values. A Bézier ease is written as numbers, and has no
/// name.
const std::vector<std::string>& easeNames();

/// A whole number is written without a fraction.
OrderedJson numberToJson(double number);
OrderedJson valueToJson(const ParamInfo& param, const Value& value);

/// Indented, with a final newline.
std::string prettyJson(const OrderedJson& json);

}  // namespace arclight
