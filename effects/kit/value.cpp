#include "effects/kit/value.hpp"

#include <cmath>
#include <locale>
#include <sstream>

#include <fmt/core.h>

namespace arclight {

bool isUnset(const Value& value) {
    return value == Value(glm::vec2(kUnset)) || value == Value(glm::vec3(kUnset));
}

std::optional<double> parseNumber(std::string_view text) {
    std::istringstream stream{std::string(text)};
    stream.imbue(std::locale::classic());
    double number = 0;
    char rest = 0;
    double divisor = 1;
    if (!(stream >> number)) return std::nullopt;
    if (stream >> rest && (rest != '/' || !(stream >> divisor) || stream >> rest)) return std::nullopt;
    return std::isfinite(number / divisor) ? std::optional(number / divisor) : std::nullopt;
}

double widen(float value) {
    return parseNumber(fmt::format("{}", value)).value_or(value);
}

}  // namespace arclight
