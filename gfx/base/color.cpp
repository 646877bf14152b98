#include "gfx/base/color.hpp"

#include <algorithm>
#include <array>
#include <cmath>

#include <glm/common.hpp>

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

Color shownOver(Color art, glm::vec3 light, ColorMode mode) {
    if (mode == ColorMode::Classic) return glm::min(art + light, 1.0f);
    light += 0.45f * std::max(std::max({light.r, light.g, light.b}) - 1, 0.0f);
    Color shown = linearOf(art);
    for (int i = 0; i < 3; ++i) {
        const float linear = 1 - (1 - shown[i]) * std::exp(-light[i]);
        shown[i] = linear > 0.0031308f ? 1.055f * std::pow(linear, 1 / 2.4f) - 0.055f : 12.92f * linear;
    }
    return shown;
}

float hueOf(Color color) {
    const float high = std::max({color.r, color.g, color.b});
    const float chroma = high - std::min({color.r, color.g, color.b});
    if (chroma == 0) return 0;
    const int leading = high == color.r ? 0 : high == color.g ? 1 : 2;
    return static_cast<float>(120 * leading) +
           60 * (color[(leading + 1) % 3] - color[(leading + 2) % 3]) / chroma;
}

Color hueTurned(Color color, float degrees) {
    if (degrees == 0) return color;
    const float high = std::max({color.r, color.g, color.b});
    const float chroma = high - std::min({color.r, color.g, color.b});
    const glm::vec3 sixths = glm::mod((hueOf(color) + degrees) / 60 + glm::vec3(0, 4, 2), 6.0f);
    return high - chroma * glm::clamp(2.0f - glm::abs(sixths - 3.0f), 0.0f, 1.0f);
}

glm::vec3 deepened(glm::vec3 color) {
    const auto [low, high] = std::minmax({color.r, color.g, color.b});
    if (high <= 0) return color;
    return high - (high - color) * (1 + low / high);
}

}  // namespace arclight
