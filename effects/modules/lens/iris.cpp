#include "effects/modules/lens/iris.hpp"

#include <cmath>

#include "effects/kit/random.hpp"
#include "gfx/base/plane_math.hpp"

namespace arclight {

float Iris::extentAt(glm::vec2 point) const {
    const float sector = 2 * kPi / static_cast<float>(blades);
    const float fromMiddle = glm::mod(std::atan2(point.y, point.x), sector) - sector / 2;
    // No two blades are quite alike, so neither are their rays.
    const float own =
        curve * (1 + 0.7f * (1 - curve) *
                         Random()
                             .fork(static_cast<int>(std::floor(std::atan2(point.y, point.x) / sector +
                                                               static_cast<float>(blades))) %
                                   blades)
                             .signedUnit());
    return glm::length(point) * std::lerp(std::cos(fromMiddle) / std::cos(sector / 2), 1.0f, own);
}

float storedLight(float light) {
    // Newton's method on roughlyDecoded in shaders/common.glsl, from the root of its two lower terms.
    light = glm::clamp(light, 0.0f, 1.0f);
    float x = (std::sqrt(0.015f * 0.015f + 4 * 0.685f * light) - 0.015f) / (2 * 0.685f);
    for (int i = 0; i < 2; ++i)
        x -= (x * ((0.3f * x + 0.685f) * x + 0.015f) - light) / ((0.9f * x + 1.37f) * x + 0.015f);
    return glm::clamp(x, 0.0f, 1.0f);
}

TextureDataPtr ghostArt(const Iris& iris) {
    return TextureData::fromMask(paintMask({192, 192}, [&](glm::vec2 point) {
        // Light that is out of focus gathers just inside an edge, in ever fainter fringes.
        const float depth = 1 - iris.extentAt(point / kIrisFill);
        const float fringes = 0.42f * std::exp(-std::abs(depth) * 14) *
                              (1 + 0.35f * std::cos(90 * depth * (1 + 4 * depth) - 3));
        // The barrel shades one side.
        return storedLight(glm::smoothstep(-0.1f, 0.08f, depth) *
                           (0.26f + 0.3f * glm::dot(point, point) + fringes) *
                           std::exp(0.75f * point.x + 0.5f * point.y - 0.3f));
    }));
}

}  // namespace arclight
