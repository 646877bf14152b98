#include "gfx/render/post/bloom.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <numeric>

#include <glm/common.hpp>

#include "gfx/frame/octaves.hpp"
#include "gfx/render/post/halvings.hpp"

namespace arclight {
namespace {

constexpr float kLeastWeight = 0.004f;
/// An eighth of the resolution, where a wide filter costs little.
constexpr std::size_t kGatheringLevel = 2;
/// Halving several times over takes up to 121 taps, so only levels that are this small are drawn so.
constexpr int kTallestSmall = 128;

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
    glm::ivec2 size = light.target->size();
    for (Level& level : levels_) level.part = {{0, 0}, size = (size + 1) / 2};
    const auto onlyRead = [&](std::size_t level) {
        return options.onlyRead || level < finest || level > gatheringLevelOf(mix);
    };

    allot(0, 0);
    halve({light.target, light.target->whole()}, 0,
          {.with = {.first = true, .weighted = options.weighted != nullptr},
           .gain = light.gain,
           .weighted = {options.weighted != nullptr ? &options.weighted->texture() : nullptr}});
    // Each round takes one pass. It skips small levels that have no weight, and draws together those that
    // are only read.
    for (std::size_t from = 0; from < coarsest;) {
        const auto reaches = [&](std::size_t level) {
            return !tiles_ && level <= std::min(from + Halvings::kMost, coarsest) &&
                   levels_[level].part.size().y <= kTallestSmall;
        };
        std::size_t first = from + 1;
        while (first < finest && reaches(first + 1)) ++first;
        std::size_t last = first;
        while (onlyRead(last) && onlyRead(last + 1) && reaches(last) && reaches(last + 1)) ++last;
        allot(first, last);
        for (std::size_t i = first; i <= last; ++i)
            i == from + 1 ? halve(levels_[from], i, {}) : shrink(from, i);
        from = last;
    }
}

void Pyramid::allot(std::size_t first, std::size_t last) {
    for (std::size_t i = first + 1; i <= last; ++i) {
        const glm::ivec2 corner(0, levels_[i - 1].part.max.y);
        levels_[i].part = {corner, corner + levels_[i].part.size()};
    }
    const Lease target = tools_.targets.acquireDirty({{levels_[first].part.max.x, levels_[last].part.max.y}});
    for (std::size_t i = first; i <= last; ++i) levels_[i].target = (leases_[i] = target).get();
}

void Pyramid::halve(const Level& source, std::size_t level, const programs::BloomDown& shading) const {
    const Rect& part = levels_[level].part;
    const Rect drawn = source.target->drawn();
    const Rect lit = tiles_ || part.size().y <= kTallestSmall
                         ? part
                         : Rect{drawn.min / 2 - 1, drawn.max / 2 + 2}.within(part);
    tools_.device.run(
        {.target = *leases_[level], .area = lit, .load = lit != part ? gl::Load::Clear : gl::Load::Keep},
        resampling(shading, source, part.size().x, 2, tiles_));
}

void Pyramid::shrink(std::size_t from, std::size_t level) const {
    const Rect& part = levels_[level].part;
    const Halvings halvings{levels_[from].part.size(), level - from};
    Texels& stream = tools_.device.streamFor(Halvings::kKinds * halvings.taps());
    const programs::BloomShrink shading{.stream = tools_.device.stream(),
                                        .first = static_cast<int>(stream.size()),
                                        .corner = part.min,
                                        .size = part.size(),
                                        .taps = static_cast<int>(halvings.taps())};
    halvings.write(stream.extend(Halvings::kKinds * halvings.taps()));
    tools_.device.run(
        {.target = *leases_[level], .area = part},
        resampling(shading, levels_[from], part.size().x, static_cast<float>(halvings.shrink()), false));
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
