#include "gfx/render/lighting/sky_pass.hpp"

#include "gfx/render/post/bloom.hpp"

namespace arclight {
namespace {

/// What the three passes have in common, for a target of that size.
programs::Sky skyShading(const Sky::Clouds& clouds, glm::vec2 canvas, glm::ivec2 size) {
    const glm::vec2 pixel = canvas / glm::vec2(size);
    const Transform fromPixels = clouds.toCanvas.inverse() * Transform{{pixel.x, 0}, {0, pixel.y}};
    return {.axes = {fromPixels.x, fromPixels.y},
            .origin = fromPixels.origin,
            .size = size,
            .view = {clouds.centre, clouds.horizon, clouds.ceiling, clouds.size},
            .seed = clouds.seed};
}

}  // namespace

void SkyPass::paintClouds(const Sky::Clouds& clouds, glm::vec2 canvas, glm::ivec2 size, Toolkit& tools) {
    if (clouds_ && clouds_->size() == size && painted_ == clouds && canvas_ == canvas &&
        shaderVersion_ == tools.device.programs.version())
        return;
    clouds_.reset();
    clouds_ = tools.targets.acquireDirty({size});
    programs::Sky painting = skyShading(clouds, canvas, size);
    painting.with.paint = true;
    painting.drift = clouds.drift;
    painting.scud = clouds.scud;
    tools.device.run({*clouds_}, painting);
    painted_ = clouds;
    canvas_ = canvas;
    shaderVersion_ = tools.device.programs.version();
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
    programs::Sky shading = skyShading(sky.clouds, frame.canvas, half);
    shading.with.shade = true;
    shading.clouds = {&clouds_->texture()};
    shading.glow = {&glow.blurred->texture()};
    shading.glowUvScale = glow.uvPerPixel * glm::vec2(light.size());
    shading.glowGain = glow.gain.x * sky.scatter;
    shading.tint = asLight(sky.color, frame.post.color);
    shading.ambient = asLight(sky.ambientColor, frame.post.color) * sky.ambient;
    shading.sheet = glm::vec3(sky.sheetPosition, sky.sheet);
    shading.rain = glm::vec2(sky.rain, sky.slant);
    tools.device.run({*shaded}, shading);

    programs::Sky laying = skyShading(sky.clouds, frame.canvas, light.size());
    laying.with.lay = true;
    laying.shaded = {&shaded->texture()};
    laying.rain = glm::vec2(sky.rain, sky.slant);
    laying.rainSeed = sky.rainSeed;
    laying.land = glm::vec2(sky.hills, sky.ground);
    laying.hiding = sky.hiding;
    tools.device.run({light, Blend::Veil}, laying);
}

}  // namespace arclight
