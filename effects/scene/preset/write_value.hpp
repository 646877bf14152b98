#pragma once

#include <nlohmann/json_fwd.hpp>

#include "effects/kit/params/schema.hpp"

namespace arclight {

using OrderedJson = nlohmann::ordered_json;

/// In the order of Ease's values. A Bézier ease has numbers in place of a name.
const std::vector<std::string>& easeNames();

/// A whole number is written without a fraction.
OrderedJson numberToJson(double number);
OrderedJson valueToJson(const ParamInfo& param, const Value& value);

/// Indented, with a final newline.
std::string prettyJson(const OrderedJson& json);

}  // namespace arclight
