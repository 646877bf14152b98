#include "gfx/render/bloom.hpp"

#include <algorithm>
#include <array>
#include <cmath>

#include <glm/common.hpp>

#include "gfx/gl/blending.hpp"

namespace arclight {
namespace {

constexpr std::size_t kMostLevels = 14;

/// The blurs span this many octaves, the widest with texels as large as the reach.
constexpr float kOctaves = 5;

/// Each octave carries this much of the light of the one before.
constexpr float kFalloff = 0.85f;

constexpr float kLeastWeight = 0.004f;

using Weights = std::array<float, kMostLevels>;

/// An octave that falls between two levels is shared by them, so the look never jumps with the size.
Weights levelWeights(float reach) {
    Weights weights{};
    float total = 0;
    for (int octave = 0; octave <= static_cast<int>(kOctaves); ++octave) {
        const float ideal = std::log2(reach) - 1 - kOctaves + static_cast<float>(octave);
        const float level = std::clamp(ideal, 0.0f, float{kMostLevels - 2});
        const float weight = std::pow(kFalloff, static_cast<float>(octave));
        const float upper = level - std::floor(level);
        weights[static_cast<std::size_t>(level)] += weight * (1 - upper);
        weights[static_cast<std::size_t>(level) + 1] += weight * upper;
        total += weight;
    }
    for (float& weight : weights) weight /= total;
    return weights;
}

void setSource(const gl::Program& program, const gl::Target& source) {
    program.set("source", source.texture(), 0);
    program.set("sourceTexel", 1.0f / glm::vec2(source.size()));
}

}  // namespace

Bloom bloomOf(const gl::Light& light, float reach, Toolkit& tools) {
    Weights weights = levelWeights(reach);
    std::size_t finest = 0;
    std::size_t coarsest = kMostLevels - 1;
    while (weights[finest] == 0) ++finest;
    while (weights[coarsest] == 0) --coarsest;

    // From half resolution down. They are small, and a software renderer filters whole floats sooner than
    // halves.
    std::array<Lease, kMostLevels> levels;
    gl::setBlend(Blend::Opaque);
    for (std::size_t i = 0; i <= coarsest; ++i) {
        const gl::Target& source = i == 0 ? *light.target : *levels[i - 1];
        levels[i] = tools.targets.acquireDirty({(source.size() + 1) / 2, gl::finestFormat()});
        const Rect lit =
            Rect{source.drawn().min / 2 - 1, source.drawn().max / 2 + 2}.within(levels[i]->whole());
        if (lit != levels[i]->whole()) levels[i]->clear();
        const gl::Program& program = tools.screen.use("bloom_down.frag", {i == 0 ? "FIRST" : ""});
        setSource(program, source);
        program.set("gain", light.gain);
        tools.screen.run(*levels[i], lit);
    }

    // Each level is added to the next finer one in units of that one's weight, so no constant blend factor is
    // needed, which some drivers get wrong. The least weight keeps those sums within half floats.
    weights[finest] = std::max(weights[finest], kLeastWeight);
    gl::setBlend(Blend::Add);
    for (std::size_t i = coarsest; i > finest; --i) {
        const gl::Program& program = tools.screen.use("bloom_up.frag");
        setSource(program, *levels[i]);
        program.set("gain", weights[i] / weights[i - 1]);
        tools.screen.run(*levels[i - 1], levels[i - 1]->whole());
    }
    return {levels[finest], 1.0f / glm::vec2(levels[finest]->size() * (2 << finest)), weights[finest]};
}

}  // namespace arclight
