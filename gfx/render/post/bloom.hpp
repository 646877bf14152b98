#pragma once

#include <array>

#include "gfx/render/toolkit.hpp"

namespace arclight {

/// The wide glare around bright light, at a fraction of the resolution.
struct Bloom {
    Lease blurred;
    glm::vec2 uvPerPixel{0};
    glm::vec3 gain{0};  ///< Multiply `blurred` by this when reading it.
};

/// The weight of each blur level, for each colour channel. A reach is in pixels of the light target, so scale
/// it with the resolution to keep the same look.
class BlurMix {
public:
    static constexpr std::size_t kMostLevels = 14;

    /// Adds six blurs, each twice as wide as the last.
    BlurMix& addBloom(float reach, float strength);
    /// Adds one blur, with weaker ones an octave narrower and an octave wider.
    BlurMix& addGlow(float reach, glm::vec3 light);

    /// The first level that has any weight.
    [[nodiscard]] std::size_t finest() const;

    /// By level, from half resolution down.
    std::array<glm::vec3, kMostLevels> weights{};

private:
    void addOctave(float level, glm::vec3 light);
};

/// Blurs `light` by the weights in `mix`, which must not all be zero.
Bloom bloomOf(const gl::Light& light, BlurMix mix, Toolkit& tools, bool tiles = false);

}  // namespace arclight
