#include "gfx/render/compose.hpp"

#include "gfx/gl/blending.hpp"

namespace arclight {
namespace {

/// The scale of the widest bloom at size 1, in canvas pixels.
constexpr float kBloomReach = 128;

void addHaze(const Bloom& bloom, const Frame& frame, float scale, Toolkit& tools) {
    // It changes slowly, so it is worked out small.
    const Haze& haze = frame.post.haze;
    const glm::vec2 canvasPerUv = 1.0f / (bloom.uvPerPixel * scale);
    const Lease density = tools.targets.acquireDirty({(bloom.blurred->size() + 3) / 4});
    const gl::Program& program = tools.screen.use("haze.frag", {frame.tiles ? "TILES" : ""}, "noise.glsl");
    program.set("canvasPerPixel", canvasPerUv / glm::vec2(density->size()));
    program.set("canvas", frame.canvas);
    program.set("haze", glm::vec3(haze.amount, haze.size, haze.rise));
    gl::setBlend(Blend::Opaque);
    tools.screen.run(*density, density->whole());

    const gl::Program& stretch = tools.screen.use("host_copy.frag");
    density->texture().setTiling(frame.tiles);
    stretch.set("margin", glm::vec2(0));
    stretch.set("source", density->texture(), 0);
    stretch.set("size", glm::vec2(bloom.blurred->size()));
    gl::setBlend(Blend::Multiply);
    tools.screen.run(*bloom.blurred, bloom.blurred->whole());
    density->texture().setTiling(false);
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

    Bloom bloom = bloomOf(light, mix, tools, frame.tiles);
    if (post.haze.amount > 0 || post.haze.rise != 1) addHaze(bloom, frame, scale, tools);
    bloom.blurred->texture().setTiling(frame.tiles);
    return bloom;
}

const gl::Program& Composition::use(const Bloom& bloom, gl::ScreenPass& screen) const {
    const Post& post = frame.post;
    const bool hasArt = art != nullptr && !art->blank() && (view == View::Picture || view == View::LightMask);
    const gl::Program& program = screen.use(
        "compose.frag", {post.color == ColorMode::Linear ? "LINEAR" : "", bloom.blurred ? "BLOOM" : "",
                         hasArt ? "ART" : "", hdr ? "HDR" : "", overGame ? "OVER" : ""});
    if (hasArt) program.set("art", art->texture(), 2);
    if (bloom.blurred) program.set("bloom", bloom.blurred->texture(), 1);
    program.set("light", light.target->texture(), 0);
    program.set("brightestArt", brightArt ? 100.0f : 1.0f);
    program.set("bloomUvPerPixel", bloom.uvPerPixel);
    program.set("bloomGain", bloom.gain * post.exposure);
    program.set("lightGain", view == View::Bloom ? 0 : light.gain * post.exposure);
    program.set("dither", dithers && post.dither && !hdr ? 1.0f : 0.0f);
    return program;
}

void release(const Bloom& bloom) {
    if (bloom.blurred) bloom.blurred->texture().setTiling(false);
}

}  // namespace arclight
