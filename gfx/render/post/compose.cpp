#include "gfx/render/post/compose.hpp"

#include "gfx/frame/octaves.hpp"

namespace arclight {
namespace {

/// It changes slowly, so it is worked out small: at a quarter of the size of the blur's finest level.
Lease hazeDensity(const gl::Target& light, std::size_t finest, const Frame& frame, Toolkit& tools) {
    const Haze& haze = frame.post.haze;
    const int shrink = 2 << finest;
    const glm::ivec2 blurred = (light.size() + shrink - 1) / shrink;
    const glm::vec2 covered(frame.tiles ? light.size().x : blurred.x * shrink, blurred.y * shrink);
    const float pixel = frame.canvas.x / static_cast<float>(light.size().x);
    Lease density = tools.targets.acquireDirty({(blurred + 3) / 4});
    tools.device.run({*density},
                     programs::Haze{.with = {.tiles = frame.tiles},
                                    .canvasPerPixel = covered * pixel / glm::vec2(density->size()),
                                    .canvas = frame.canvas,
                                    .haze = {haze.amount, haze.size, haze.rise}});
    return density;
}

}  // namespace

Bloom Composition::bloom(Toolkit& tools) const {
    const Post& post = frame.post;
    if (light.target->blank() || (view != View::Picture && view != View::Bloom)) return {};
    const float scale = static_cast<float>(light.target->size().x) / frame.canvas.x;
    BlurMix mix;
    mix.addBloom(kBloomReach * post.bloomSize * scale, post.bloom);
    for (const Glow& glow : {post.inner, post.middle, post.outer})
        mix.addGlow(glow.reach * scale, asLight(glow.color, post.color) * glow.strength);
    if (mix.weights == BlurMix().weights) return {};

    // The haze is drawn first, so that multiplying by it joins the blur's last pass.
    const Lease density = post.haze.amount > 0 || post.haze.rise != 1
                              ? hazeDensity(*light.target, mix.finest(), frame, tools)
                              : nullptr;
    Bloom bloom = Pyramid(light, mix, {.tiles = frame.tiles}, tools).collapse();
    if (!density) return bloom;
    tools.device.run(
        {*bloom.blurred, Blend::Multiply},
        programs::GameCopy{.source = {&density->texture(), frame.tiles}, .size = bloom.blurred->size()});
    return bloom;
}

programs::Compose Composition::shading(const Bloom& bloom) const {
    const Post& post = frame.post;
    const bool hasArt = art != nullptr && !art->blank() && (view == View::Picture || view == View::LightMask);
    return {.with = {.over = overGame,
                     .bloom = bloom.blurred != nullptr,
                     .grain = post.grain > 0 && view == View::Picture,
                     .art = hasArt,
                     .linear = post.color == ColorMode::Linear,
                     .hdr = hdr},
            .light = {&light.target->texture()},
            .bloom = {bloom.blurred ? &bloom.blurred->texture() : nullptr, frame.tiles},
            .art = {hasArt ? &art->texture() : nullptr},
            .bloomUvPerPixel = bloom.uvPerPixel,
            .brightestArt = brightArt ? 100.0f : 1.0f,
            .lightGain = view == View::Bloom ? 0 : light.gain * post.exposure,
            .bloomGain = bloom.gain * post.exposure,
            .dither = dithers && post.dither && !hdr ? 1.0f : 0.0f,
            .grain = {post.grain, static_cast<float>(light.target->size().x) / frame.canvas.x},
            .grainSeed = post.grainSeed};
}

}  // namespace arclight
