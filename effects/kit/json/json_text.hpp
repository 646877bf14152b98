#pragma once

#include <string>
#include <string_view>
#include <vector>

#include <nlohmann/json_fwd.hpp>

namespace arclight {

using Json = nlohmann::json;

enum class RepeatedKeys { Refused, LastWins };

/// Parses JSON with comments. Throws InputError for bad syntax, a repeated key or a passed limit.
///
/// A Json object sorts its keys. So `order`, if it is given, gets those of the top-level member `ordered` as
/// they stand in the text.
Json parseJson(std::string_view text, RepeatedKeys repeats = RepeatedKeys::Refused,
               std::string_view ordered = {}, std::vector<std::string>* order = nullptr);

}  // namespace arclight
