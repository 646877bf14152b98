#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace arclight {

/// The name in lower case without spaces, dashes or underscores: "Fade-Power" matches "fade_power".
std::string foldName(std::string_view name);

std::optional<std::size_t> findName(std::span<const std::string> names, std::string_view name);

/// "did you mean ...?", with the entry of `names` that takes the fewest edits to reach. `nearby` are the
/// paths of keys in other blocks; one that ends in `name` comes first, as the key was then only misplaced.
std::string suggestName(std::span<const std::string> names, std::string_view name,
                        std::span<const std::string> nearby = {});

/// The pieces between separators, without empty ones. Brackets keep what is in them together.
std::vector<std::string> split(std::string_view text, std::string_view separators);

/// The text, cut to a length that fits in a message.
std::string abridged(std::string_view text);

}  // namespace arclight
