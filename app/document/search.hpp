#pragma once

#include <initializer_list>
#include <string_view>

namespace arclight {

/// Whether each word of `search` is in one of the texts, whatever its case. An empty search matches all.
bool matches(std::string_view search, std::initializer_list<std::string_view> texts);

}  // namespace arclight
