#pragma once

#include <optional>
#include <string_view>

namespace arclight {

/// Parses the whole of `text` as a finite number, such as -1.5e3, whatever locale the game has set.
std::optional<double> parseDecimal(std::string_view text);

}  // namespace arclight
