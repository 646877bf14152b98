#include "gfx/render/post/bloom.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <numeric>

#include <glm/common.hpp>

namespace arclight {
namespace {

/// There is one blur for each octave. The widest has texels as large as the reach.
constexpr int kBlurs = 6;

/// Each octave carries this much of the light of the one before.
constexpr float kFalloff = 0.85f;

constexpr float kLeastWeight = 0.004f;

/// Sets what both directions need to read one level while they draw another. `step` is the source's texels
/// for each of the target's.
template <class Shading>
Shading resampling(Shading shading, const gl::Target& source, const gl::Target& target, float step,
                   bool tiles) {
    const glm::vec2 texel = 1.0f / glm::vec2(source.size());
    shading.source = {&source.texture(), tiles};
    shading.sourceTexel = texel;
    // In a tile every level spans the same width, even where halving it has rounded up.
    shading.uvPerPixel = {tiles ? 1 / static_cast<float>(target.size().x) : step * texel.x, step * texel.y};
    return shading;
}

}  // namespace

void BlurMix::addOctave(float level, glm::vec3 light) {
    // One that falls between two levels is shared by them, so the look never jumps with the size.
    level = std::clamp(level, 0.0f, float{kMostLevels - 2});
    weights[static_cast<std::size_t>(level)] += light * (1 - glm::fract(level));
    weights[static_cast<std::size_t>(level) + 1] += light * glm::fract(level);
}

BlurMix& BlurMix::addBloom(float reach, float strength) {
    const float total = (1 - std::pow(kFalloff, float{kBlurs})) / (1 - kFalloff);
    for (int i = 0; i < kBlurs; ++i) {
        const auto octave = static_cast<float>(i);
        addOctave(std::log2(reach) - kBlurs + octave,
                  glm::vec3(strength * std::pow(kFalloff, octave) / total));
    }
    return *this;
}

BlurMix& BlurMix::addGlow(float reach, glm::vec3 light) {
    for (const auto& [octave, share] : {std::pair(-2.0f, 0.25f), {-1.0f, 0.45f}, {0.0f, 0.3f}})
        addOctave(std::log2(reach) + octave, light * share);
    return *this;
}

Bloom bloomOf(const gl::Light& light, BlurMix mix, Toolkit& tools, bool tiles) {
    auto& weights = mix.weights;
    std::size_t finest = 0;
    std::size_t coarsest = weights.size() - 1;
    while (finest < coarsest && weights[finest] == glm::vec3(0)) ++finest;
    while (coarsest > finest && weights[coarsest] == glm::vec3(0)) --coarsest;

    // From half resolution down. They are small, and a software renderer filters whole floats sooner than
    // halves.
    std::array<Lease, BlurMix::kMostLevels> levels;
    for (std::size_t i = 0; i <= coarsest; ++i) {
        const gl::Target& source = i == 0 ? *light.target : *levels[i - 1];
        levels[i] = tools.targets.acquireDirty({(source.size() + 1) / 2, gl::finestFormat()});
        const Rect lit =
            tiles ? levels[i]->whole()
                  : Rect{source.drawn().min / 2 - 1, source.drawn().max / 2 + 2}.within(levels[i]->whole());
        const gl::Load load = lit != levels[i]->whole() ? gl::Load::Clear : gl::Load::Keep;
        const programs::BloomDown down{.with = {.first = i == 0}, .gain = light.gain};
        tools.device.run({.target = *levels[i], .area = lit, .load = load},
                         resampling(down, source, *levels[i], 2, tiles));
    }

    // Each level is added to the next finer one in units of that one's weight, so no constant blend factor is
    // needed, which some drivers get wrong. The least weight keeps those sums within half floats.
    const glm::vec3 total = std::accumulate(weights.begin(), weights.end(), glm::vec3(1e-12f));
    for (std::size_t i = finest; i < coarsest; ++i) weights[i] = glm::max(weights[i], kLeastWeight * total);
    for (std::size_t i = coarsest; i > finest; --i) {
        const programs::BloomUp up{.gain = weights[i] / weights[i - 1]};
        tools.device.run({*levels[i - 1], Blend::Add},
                         resampling(up, *levels[i], *levels[i - 1], 0.5f, tiles));
    }
    const glm::vec2 covered = levels[finest]->size() * (2 << finest);
    return {levels[finest],
            1.0f / glm::vec2(tiles ? static_cast<float>(light.target->size().x) : covered.x, covered.y),
            weights[finest]};
}

}  // namespace arclight
