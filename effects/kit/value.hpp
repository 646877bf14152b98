#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include <glm/vec2.hpp>
#include <glm/vec3.hpp>

namespace arclight {

struct Record;
using List = std::vector<Record>;

/// Any parameter's value. A choice is its index, a colour a vec3 and a file its path.
using Value = std::variant<bool, std::int64_t, double, glm::vec2, glm::vec3, std::string, List>;

/// A key of a preset that means nothing to this version. Saving writes it back.
struct UnknownKey {
    std::string key;
    std::string json;

    bool operator==(const UnknownKey&) const = default;
};
using UnknownKeys = std::vector<UnknownKey>;

/// One value for each parameter of a schema, in the same order.
struct Record {
    std::vector<Value> values;
    UnknownKeys unknown;

    bool operator==(const Record&) const = default;
};

/// The whole text as a finite number, or a fraction such as "24000/1001", whatever the locale.
std::optional<double> parseNumber(std::string_view text);

/// The double that reads as the float does: 0.1f gives 0.1, not 0.10000000149.
double widen(float value);

}  // namespace arclight
