#include "gfx/base/decimal.hpp"

#include <clocale>
#include <cmath>
#include <cstdlib>
#include <string>

namespace arclight {

// libc++ before version 20 has no from_chars for doubles, and a stream brings every facet into the web build.
std::optional<double> parseDecimal(std::string_view text) {
    if (text.empty() || text.find_first_not_of("0123456789+-.eE") != std::string_view::npos)
        return std::nullopt;
    std::string local(text);
    if (const std::size_t point = local.find('.'); point != std::string::npos)
        local.replace(point, 1, std::localeconv()->decimal_point);
    char* end = nullptr;
    const double number = std::strtod(local.c_str(), &end);
    return *end == '\0' && std::isfinite(number) ? std::optional(number) : std::nullopt;
}

}  // namespace arclight
