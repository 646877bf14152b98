#include "gfx/render/compose.hpp"

namespace arclight {
namespace {

/// The scale of the widest bloom at size 1, in canvas pixels.
constexpr float kBloomReach = 128;

}  // namespace

Bloom Composition::bloom(Toolkit& tools) const {
    const Post& post = frame.post;
    if (post.bloom <= 0 || light.target->blank() || (view != View::Picture && view != View::Bloom)) return {};
    const float scale = static_cast<float>(light.target->size().x) / frame.canvas.x;
    Bloom bloom = bloomOf(light, kBloomReach * post.bloomSize * scale, tools, frame.tiles);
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
    program.set("bloomGain", bloom.gain * post.bloom * post.exposure);
    program.set("lightGain", view == View::Bloom ? 0 : light.gain * post.exposure);
    program.set("dither", dithers && post.dither && !hdr ? 1.0f : 0.0f);
    return program;
}

void release(const Bloom& bloom) {
    if (bloom.blurred) bloom.blurred->texture().setTiling(false);
}

}  // namespace arclight
