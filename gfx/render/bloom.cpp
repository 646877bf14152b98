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

/// Draws one level from another. `step` is the source's texels for each of the target's.
void resample(const gl::Program& program, const gl::Target& source, gl::Target& target, const Rect& area,
              float step, bool tiles, gl::ScreenPass& screen) {
    const glm::vec2 texel = 1.0f / glm::vec2(source.size());
    source.texture().setTiling(tiles);
    program.set("source", source.texture(), 0);
    program.set("sourceTexel", texel);
    // In a tile every level spans the same width, even where halving it has rounded up.
    program.set("uvPerPixel",
                glm::vec2(tiles ? 1 / static_cast<float>(target.size().x) : step * texel.x, step * texel.y));
    screen.run(target, area);
    source.texture().setTiling(false);
}

}  // namespace

Bloom bloomOf(const gl::Light& light, float reach, Toolkit& tools, bool tiles) {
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
            tiles ? levels[i]->whole()
                  : Rect{source.drawn().min / 2 - 1, source.drawn().max / 2 + 2}.within(levels[i]->whole());
        if (lit != levels[i]->whole()) levels[i]->clear();
        const gl::Program& program = tools.screen.use("bloom_down.frag", {i == 0 ? "FIRST" : ""});
        program.set("gain", light.gain);
        resample(program, source, *levels[i], lit, 2, tiles, tools.screen);
    }

    // Each level is added to the next finer one in units of that one's weight, so no constant blend factor is
    // needed, which some drivers get wrong. The least weight keeps those sums within half floats.
    weights[finest] = std::max(weights[finest], kLeastWeight);
    gl::setBlend(Blend::Add);
    for (std::size_t i = coarsest; i > finest; --i) {
        const gl::Program& program = tools.screen.use("bloom_up.frag");

        program.set("gain", weights[i] / weights[i - 1]);
        resample(program, *levels[i], *levels[i - 1], levels[i - 1]->whole(), 0.5f, tiles, tools.screen);
    }
    const glm::vec2 covered = levels[finest]->size() * (2 << finest);
    return {levels[finest],
            1.0f / glm::vec2(tiles ? static_cast<float>(light.target->size().x) : covered.x, covered.y),
            weights[finest]};
}

}  // namespace arclight
