#include "gfx/render/sky_pass.hpp"

#include "gfx/gl/blending.hpp"
#include "gfx/render/bloom.hpp"

namespace arclight {
namespace {

/// Starts one of the three passes, for a target of that size.
const gl::Program& useSky(std::string_view pass, const Sky::Clouds& clouds, glm::vec2 canvas, glm::ivec2 size,
                          Toolkit& tools) {
    const gl::Program& program = tools.screen.use("sky.frag", {pass}, "noise.glsl");
    const glm::vec2 pixel = canvas / glm::vec2(size);
    const Transform fromPixels = clouds.toCanvas.inverse() * Transform{{pixel.x, 0}, {0, pixel.y}};
    program.set("axes", glm::vec4(fromPixels.x, fromPixels.y));
    program.set("origin", fromPixels.origin);
    program.set("size", glm::vec2(size));
    program.set("view", glm::vec4(clouds.centre, clouds.horizon, clouds.ceiling, clouds.size));
    program.set("seed", clouds.seed);
    return program;
}

}  // namespace

void SkyPass::paintClouds(const Sky::Clouds& clouds, glm::vec2 canvas, glm::ivec2 size, Toolkit& tools) {
    if (clouds_ && clouds_->size() == size && painted_ == clouds && canvas_ == canvas &&
        shaderVersion_ == tools.shaderVersion)
        return;
    clouds_.reset();
    clouds_ = tools.targets.acquireDirty({size});
    const gl::Program& program = useSky("PAINT", clouds, canvas, size, tools);
    program.set("drift", clouds.drift);
    program.set("scud", clouds.scud);
    gl::setBlend(Blend::Opaque);
    tools.screen.run(*clouds_, clouds_->whole());
    painted_ = clouds;
    canvas_ = canvas;
    shaderVersion_ = tools.shaderVersion;
}

void SkyPass::draw(const Sky& sky, const Frame& frame, gl::Target& light, Toolkit& tools) {
    const glm::ivec2 half = (light.size() + 1) / 2;
    paintClouds(sky.clouds, frame.canvas, half, tools);

    // Each scale has about as much light as the next, which falls off as it does in air.
    const float reach =
        sky.reach * sky.clouds.toCanvas.scale() * static_cast<float>(light.size().x) / frame.canvas.x;
    const Bloom glow =
        bloomOf({&light}, BlurMix().addGlow(reach / 5, glm::vec3(0.4f)).addGlow(reach, glm::vec3(1)), tools,
                frame.tiles);

    const Lease shaded = tools.targets.acquireDirty({half});
    const gl::Program& shading = useSky("SHADE", sky.clouds, frame.canvas, half, tools);
    shading.set("clouds", clouds_->texture(), 0);
    shading.set("glow", glow.blurred->texture(), 1);
    shading.set("glowUvScale", glow.uvPerPixel * glm::vec2(light.size()));
    shading.set("glowGain", glow.gain.x * sky.scatter);
    shading.set("tint", asLight(sky.color, frame.post.color));
    shading.set("ambient", asLight(sky.ambientColor, frame.post.color) * sky.ambient);
    shading.set("sheet", glm::vec3(sky.sheetPosition, sky.sheet));
    shading.set("rain", glm::vec2(sky.rain, sky.slant));
    gl::setBlend(Blend::Opaque);
    tools.screen.run(*shaded, shaded->whole());

    const gl::Program& laying = useSky("LAY", sky.clouds, frame.canvas, light.size(), tools);
    laying.set("shaded", shaded->texture(), 0);
    laying.set("rain", glm::vec2(sky.rain, sky.slant));
    laying.set("rainSeed", sky.rainSeed);
    laying.set("land", glm::vec2(sky.hills, sky.ground));
    laying.set("hiding", sky.hiding);
    gl::setBlend(Blend::Veil);
    tools.screen.run(light, light.whole());
}

}  // namespace arclight
