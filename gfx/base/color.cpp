#include "gfx/base/color.hpp"

#include <algorithm>
#include <array>
#include <cmath>

namespace arclight {
namespace {

float decodeExactly(float value) {
    return value <= 0.04045f ? value / 12.92f : std::pow((value + 0.055f) / 1.055f, 2.4f);
}

/// Each particle has its own colour, and three powers would cost more than the rest of it.
class SrgbTable {
public:
    SrgbTable() {
        for (std::size_t i = 0; i < steps_.size(); ++i)
            steps_[i] = decodeExactly(static_cast<float>(i) / kSteps);
    }

    [[nodiscard]] float decode(float value) const {
        if (value < 0 || value >= 1) return value == 1 ? 1 : decodeExactly(value);
        const auto step = static_cast<unsigned>(value * kSteps);
        return steps_[step] + (steps_[step + 1] - steps_[step]) * (value * kSteps - static_cast<float>(step));
    }

private:
    static constexpr std::size_t kSteps = 1024;
    std::array<float, kSteps + 1> steps_;
};

}  // namespace

glm::vec3 linearOf(Color color) {
    static const SrgbTable kTable;
    return {kTable.decode(color.r), kTable.decode(color.g), kTable.decode(color.b)};
}

glm::vec3 deepened(glm::vec3 color) {
    const auto [low, high] = std::minmax({color.r, color.g, color.b});
    if (high <= 0) return color;
    return high - (high - color) * (1 + low / high);
}

}  // namespace arclight
