#pragma once

#include <array>

#include "gfx/render/toolkit.hpp"

namespace arclight {

/// The wide glare around bright light, at a fraction of the resolution.
struct Bloom {
    Lease blurred;
    glm::vec2 uvPerPixel{0};
    glm::vec3 gain{0};  ///< Multiplies it, as it is read.
};

/// How much of each colour is spread over each scale. Reaches are in pixels of the light, so that scaling
/// them gives the same look at any resolution.
class BlurMix {
public:
    static constexpr std::size_t kMostLevels = 14;

    /// Six blurs, each twice as wide as the last.
    BlurMix& addBloom(float reach, float strength);
    /// One scale, with a soft shoulder on either side.
    BlurMix& addGlow(float reach, glm::vec3 light);

    /// By level, from half resolution down.
    std::array<glm::vec3, kMostLevels> weights{};

private:
    void addOctave(float level, glm::vec3 light);
};

/// The mix must have some light in it.
Bloom bloomOf(const gl::Light& light, BlurMix mix, Toolkit& tools, bool tiles = false);

}  // namespace arclight
