#pragma once

#include <initializer_list>
#include <string_view>

namespace arclight {

/// Whether every word of `search` is in at least one of the texts, ignoring case. An empty search always
/// matches.
bool matches(std::string_view search, std::initializer_list<std::string_view> texts);

}  // namespace arclight
