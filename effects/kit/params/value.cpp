#include "effects/kit/params/value.hpp"

#include <algorithm>
#include <cmath>

#include <fmt/format.h>

#include "gfx/base/decimal.hpp"

namespace arclight {
namespace {

std::string_view trimmed(std::string_view text) {
    constexpr std::string_view kSpaces = " \t\r\n";
    text.remove_prefix(std::min(text.find_first_not_of(kSpaces), text.size()));
    return text.substr(0, text.find_last_not_of(kSpaces) + 1);
}

}  // namespace

bool isUnset(const Value& value) {
    return value == Value(glm::vec2(kUnset)) || value == Value(glm::vec3(kUnset));
}

std::optional<double> parseNumber(std::string_view text) {
    const std::size_t slash = text.find('/');
    const std::optional<double> number = parseDecimal(trimmed(text.substr(0, slash)));
    const std::optional<double> divisor =
        slash == std::string_view::npos ? 1 : parseDecimal(trimmed(text.substr(slash + 1)));
    return number && divisor && std::isfinite(*number / *divisor) ? std::optional(*number / *divisor)
                                                                  : std::nullopt;
}

double toDigits(double number, int digits) {
    return parseNumber(fmt::format("{:.{}g}", number, digits)).value_or(number);
}

double widen(float value) {
    return parseNumber(fmt::format("{}", value)).value_or(value);
}

}  // namespace arclight
