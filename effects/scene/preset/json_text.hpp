#pragma once

#include <string_view>

#include <nlohmann/json_fwd.hpp>

namespace arclight {

using Json = nlohmann::json;

enum class RepeatedKeys { Refused, LastWins };

/// Parses JSON with comments. Throws InputError for bad syntax, a repeated key or a passed limit.
Json parseJson(std::string_view text, RepeatedKeys repeats = RepeatedKeys::Refused);

}  // namespace arclight
