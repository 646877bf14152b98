#include "app/document/search.hpp"

#include <algorithm>
#include <sstream>

#include "effects/kit/json/names.hpp"

namespace arclight {

bool matches(std::string_view search, std::initializer_list<std::string_view> texts) {
    std::istringstream words{std::string(search)};
    for (std::string word; words >> word;) {
        const auto holds = [&](std::string_view text) {
            return foldName(text).find(foldName(word)) != std::string::npos;
        };
        if (std::ranges::none_of(texts, holds)) return false;
    }
    return true;
}

}  // namespace arclight
