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

/// All the coarser levels are added straight onto this small one, which takes a single pass.
std::size_t gatheringLevelOf(const BlurMix& mix) {
    return std::max(mix.finest(), kGatheringLevel);
}

/// Sets what both directions need to read one level while they draw another, which is `width` pixels wide.
/// `step` is the source's texels for each of those pixels.
template <class Shading>
Shading resampling(Shading shading, const Pyramid::Level& source, int width, float step, bool tiles) {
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

std::size_t BlurMix::coarsest() const {
    std::size_t level = weights.size() - 1;
    while (level > 0 && weights[level] == glm::vec3(0)) --level;
    return level;
}

Pyramid::Pyramid(const gl::Light& light, const BlurMix& mix, const Options& options, Toolkit& tools)
    : tools_(tools), mix_(mix), tiles_(options.tiles), width_(light.target->size().x) {
    const std::size_t finest = mix.finest();
    const std::size_t coarsest = mix.coarsest();
    const auto onlyRead = [&](std::size_t level) {
        return level > 0 && level <= coarsest &&
               (options.onlyRead || level < finest || level > gatheringLevelOf(mix));
    };

    // From half resolution down. Two levels that are only read share a target, and so a pass.
    for (std::size_t i = 0; i <= coarsest; ++i) {
        const Level source = i == 0 ? Level{light.target, light.target->whole()} : levels_[i - 1];
        const glm::ivec2 size = (source.part.size() + 1) / 2;
        const bool paired = !tiles_ && onlyRead(i) && onlyRead(i + 1) && size.y <= kTallestPaired;
        const glm::ivec2 next = paired ? (size + 1) / 2 : glm::ivec2(0);
        gl::Target& target = *(leases_[i] = tools.targets.acquireDirty({{size.x, size.y + next.y}}));
        levels_[i] = {&target, {{0, 0}, size}};

        const Rect drawn = source.target->drawn();
        const Rect lit = tiles_ || size.y <= kTallestPaired
                             ? levels_[i].part
                             : Rect{drawn.min / 2 - 1, drawn.max / 2 + 2}.within(levels_[i].part);
        const bool weighted = i == 0 && options.weighted != nullptr;
        auto down =
            resampling(programs::BloomDown{.with = {.first = i == 0, .weighted = weighted},
                                           .gain = light.gain,
                                           .weighted = {weighted ? &options.weighted->texture() : nullptr}},
                       source, size.x, 2, tiles_);
        tools.device.run({.target = target,
                          .area = lit,
                          .load = lit != levels_[i].part ? gl::Load::Clear : gl::Load::Keep},
                         down);
        if (!paired) continue;

        levels_[++i] = {&target, {{0, size.y}, {next.x, size.y + next.y}}};
        down.with.twice = true;
        down.corner = levels_[i].part.min;
        down.between = size;
        tools.device.run({.target = target, .area = levels_[i].part}, down);
    }
}

void Pyramid::enlarge(std::size_t level, std::size_t onto, const gl::Pass& pass, glm::vec3 gain) const {
    const programs::BloomUp up{.with = {.far = level > onto + 1}, .gain = gain};
    const float step = 1 / static_cast<float>(1U << (level - onto));
    tools_.device.run(pass, resampling(up, levels_[level], levels_[onto].part.size().x, step, tiles_));
}

glm::vec2 Pyramid::uvPerPixelOf(std::size_t level) const {
    const glm::vec2 covered = levels_[level].part.size() * (2 << level);
    return 1.0f / glm::vec2(tiles_ ? static_cast<float>(width_) : covered.x, covered.y);
}

Bloom Pyramid::collapse() {
    auto& weights = mix_.weights;
    const std::size_t finest = mix_.finest();
    const std::size_t coarsest = mix_.coarsest();
    // Each level is added to a finer one in units of that one's weight, so no constant blend factor is
    // needed, which some drivers get wrong. The least weight keeps those sums within half floats.
    const glm::vec3 total = std::accumulate(weights.begin(), weights.end(), glm::vec3(1e-12f));
    for (std::size_t i = finest; i < coarsest; ++i) weights[i] = glm::max(weights[i], kLeastWeight * total);
    for (std::size_t i = coarsest; i > finest; --i) {
        const std::size_t onto = std::min(i - 1, gatheringLevelOf(mix_));
        enlarge(i, onto, {*leases_[onto], Blend::Add}, weights[i] / weights[onto]);
    }
    return {leases_[finest], uvPerPixelOf(finest), weights[finest]};
}

Bloom Pyramid::gather(const BlurMix& mix) const {
    // It is finer than any of its parts, so that no texel shows when it is read with a plain filter.
    const std::size_t onto = std::clamp<std::size_t>(mix.finest(), 1, kGatheringLevel + 2) - 1;
    const Lease sum = tools_.targets.acquire({levels_[onto].part.size()});
    for (std::size_t i = mix.finest(); i <= mix.coarsest(); ++i)
        enlarge(i, onto, {*sum, Blend::Sum}, mix.weights[i]);
    return {sum, uvPerPixelOf(onto), glm::vec3(1)};
}

}  // namespace arclight
