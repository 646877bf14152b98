#pragma once

#include <cmath>
#include <utility>

#include <glm/vec3.hpp>

// Bloom and glows are sums of blurs that are an octave apart. Each function here calls `visit(level, weight)`
// for those blurs. The blur at a level has texels of 2^(level + 1) pixels.
namespace arclight {

/// The scale of the widest bloom at size 1, in canvas pixels.
constexpr float kBloomReach = 128;

/// The widest blur has texels as large as the reach.
template <class Visit>
void forEachBloomOctave(float reach, float strength, Visit visit) {
    constexpr int kBlurs = 6;
    // Each octave carries this much of the light of the one before.
    constexpr float kFalloff = 0.85f;
    const float total = (1 - std::pow(kFalloff, float{kBlurs})) / (1 - kFalloff);
    for (int i = 0; i < kBlurs; ++i) {
        const auto octave = static_cast<float>(i);
        visit(std::log2(reach) - kBlurs + octave, glm::vec3(strength * std::pow(kFalloff, octave) / total));
    }
}

template <class Visit>
void forEachGlowOctave(float reach, glm::vec3 light, Visit visit) {
    for (const auto& [octave, share] : {std::pair(-2.0f, 0.25f), {-1.0f, 0.45f}, {0.0f, 0.3f}})
        visit(std::log2(reach) + octave, light * share);
}

}  // namespace arclight
