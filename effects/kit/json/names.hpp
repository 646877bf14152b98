#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

// Helpers for the names that users type: forgiving matches, and suggestions for misspellings.

namespace arclight {

/// The name in lower case without spaces, dashes or underscores: "Fade-Power" matches "fade_power".
std::string foldName(std::string_view name);

/// The index of `name` in `names`. An exact match is preferred to a match of the folded names.
std::optional<std::size_t> findName(std::span<const std::string> names, std::string_view name);

/// Returns "did you mean ...?" with the entry of `names` that is the fewest edits from `name`. `nearby` holds
/// the paths of keys in other blocks. If one of them ends in `name`, it is suggested instead, since the key
/// was only misplaced.
std::string suggestName(std::span<const std::string> names, std::string_view name,
                        std::span<const std::string> nearby = {});

/// Splits text at any of the separators, and drops empty pieces. Text in round brackets is not split.
std::vector<std::string> split(std::string_view text, std::string_view separators);

/// The pieces with the separator between them. Each use of fmt::join would add kilobytes to a web page.
std::string joined(std::span<const std::string> pieces, std::string_view separator);

/// The text, cut to a length that fits in a message.
std::string abridged(std::string_view text);

}  // namespace arclight
