#pragma once

#include <optional>
#include <string_view>

namespace arclight {

/// The finite number that all of `text` spells, such as -1.5e3, whatever locale a host has set.
std::optional<double> parseDecimal(std::string_view text);

}  // namespace arclight
