#include "gfx/render/post/bloom.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <numeric>

#include <glm/common.hpp>

#include "gfx/frame/octaves.hpp"

namespace arclight {
namespace {

constexpr float kLeastWeight = 0.004f;
/// An eighth of the resolution, where a wide filter costs little.
constexpr std::size_t kGatheringLevel = 2;
/// Drawing the second of a pair takes 64 taps, so only small levels are paired.
constexpr int kTallestPaired = 128;

/// One level of the blur: a target, or a part of one.
struct Level {
    const gl::Target* target = nullptr;
    Rect part;
};

/// Sets what both directions need to read one level while they draw another, which is `width` pixels wide.
/// `step` is the source's texels for each of those pixels.
template <class Shading>
Shading resampling(Shading shading, const Level& source, int width, float step, bool tiles) {
    const glm::vec2 texel = 1.0f / glm::vec2(source.target->size());
    shading.source = {&source.target->texture(), tiles};
    shading.sourceTexel = texel;
    shading.sourceCorner = glm::vec2(source.part.min) * texel;
    shading.window = {(glm::vec2(source.part.min) + 0.5f) * texel,
                      (glm::vec2(source.part.max) - 0.5f) * texel};
    shading.uvPerPixel = step * texel;
    if (!tiles) return shading;
    // In a tile every level spans the same width, even where halving it has rounded up.
    shading.uvPerPixel.x = 1 / static_cast<float>(width);
    shading.window += glm::vec4(-2, 0, 2, 0);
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
    forEachBloomOctave(reach, strength, [&](float level, glm::vec3 weight) { addOctave(level, weight); });
    return *this;
}

BlurMix& BlurMix::addGlow(float reach, glm::vec3 light) {
    forEachGlowOctave(reach, light, [&](float level, glm::vec3 weight) { addOctave(level, weight); });
    return *this;
}

std::size_t BlurMix::finest() const {
    std::size_t level = 0;
    while (level + 1 < weights.size() && weights[level] == glm::vec3(0)) ++level;
    return level;
}

Bloom bloomOf(const gl::Light& light, BlurMix mix, Toolkit& tools, bool tiles) {
    auto& weights = mix.weights;
    const std::size_t finest = mix.finest();
    std::size_t coarsest = weights.size() - 1;
    while (coarsest > finest && weights[coarsest] == glm::vec3(0)) --coarsest;

    // All the coarse levels are later added straight onto this small one, which takes a single pass.
    const std::size_t gathering = std::max(finest, kGatheringLevel);
    const auto onlyRead = [&](std::size_t level) {
        return level > 0 && level <= coarsest && (level < finest || level > gathering);
    };

    // From half resolution down. Two levels that are only read share a target, and so a pass.
    std::array<Lease, BlurMix::kMostLevels> leases;
    std::array<Level, BlurMix::kMostLevels> levels;
    for (std::size_t i = 0; i <= coarsest; ++i) {
        const Level source = i == 0 ? Level{light.target, light.target->whole()} : levels[i - 1];
        const glm::ivec2 size = (source.part.size() + 1) / 2;
        const bool paired = !tiles && onlyRead(i) && onlyRead(i + 1) && size.y <= kTallestPaired;
        const glm::ivec2 next = paired ? (size + 1) / 2 : glm::ivec2(0);
        gl::Target& target = *(leases[i] = tools.targets.acquireDirty({{size.x, size.y + next.y}}));
        levels[i] = {&target, {{0, 0}, size}};

        const Rect drawn = source.target->drawn();
        const Rect lit = tiles || size.y <= kTallestPaired
                             ? levels[i].part
                             : Rect{drawn.min / 2 - 1, drawn.max / 2 + 2}.within(levels[i].part);
        auto down = resampling(programs::BloomDown{.with = {.first = i == 0}, .gain = light.gain}, source,
                               size.x, 2, tiles);
        tools.device.run(
            {.target = target, .area = lit, .load = lit != levels[i].part ? gl::Load::Clear : gl::Load::Keep},
            down);
        if (!paired) continue;

        levels[++i] = {&target, {{0, size.y}, {next.x, size.y + next.y}}};
        down.with.twice = true;
        down.corner = levels[i].part.min;
        down.between = size;
        tools.device.run({.target = target, .area = levels[i].part}, down);
    }

    // Each level is added to a finer one in units of that one's weight, so no constant blend factor is
    // needed, which some drivers get wrong. The least weight keeps those sums within half floats.
    const glm::vec3 total = std::accumulate(weights.begin(), weights.end(), glm::vec3(1e-12f));
    for (std::size_t i = finest; i < coarsest; ++i) weights[i] = glm::max(weights[i], kLeastWeight * total);
    for (std::size_t i = coarsest; i > finest; --i) {
        const std::size_t onto = std::min(i - 1, gathering);
        const programs::BloomUp up{.with = {.far = i > onto + 1}, .gain = weights[i] / weights[onto]};
        const float step = 1 / static_cast<float>(1U << (i - onto));
        tools.device.run({*leases[onto], Blend::Add},
                         resampling(up, levels[i], leases[onto]->size().x, step, tiles));
    }

    const glm::vec2 covered = leases[finest]->size() * (2 << finest);
    return {leases[finest],
            1.0f / glm::vec2(tiles ? static_cast<float>(light.target->size().x) : covered.x, covered.y),
            weights[finest]};
}

}  // namespace arclight
