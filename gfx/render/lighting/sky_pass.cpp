#include "gfx/render/lighting/sky_pass.hpp"

#include "gfx/render/lighting/remote_light.hpp"

namespace arclight {

struct SkyPass::Job {
    const Sky& sky;
    const Frame& frame;
    gl::Target& light;
    Toolkit& tools;
    Lease remote;  ///< See drawRemoteLight.

    /// The size at which all that is soft is worked out.
    [[nodiscard]] glm::ivec2 half() const { return (light.size() + 1) / 2; }
    [[nodiscard]] glm::vec3 lightOf(Color color) const { return asLight(color, frame.post.color); }

    /// The sky's `reach`, in pixels of the light.
    [[nodiscard]] float reach() const {
        return sky.reach * sky.view.toCanvas.scale() * static_cast<float>(light.size().x) / frame.canvas.x;
    }
    /// Each scale has about as much light as the next, which falls off as it does in air.
    [[nodiscard]] BlurMix glow() const {
        return BlurMix().addGlow(reach() / 5, glm::vec3(0.4f)).addGlow(reach(), glm::vec3(1));
    }
    /// Deep clouds are lit by two blurs. Each function adds one to a mix.
    [[nodiscard]] BlurMix nearGlow(BlurMix mix = {}) const { return mix.addGlow(reach() / 4, glm::vec3(1)); }
    [[nodiscard]] BlurMix wideGlow(BlurMix mix = {}) const {
        return mix.addGlow(1.5f * reach(), glm::vec3(1));
    }

    [[nodiscard]] Transform fromPixels(glm::ivec2 size) const {
        const glm::vec2 pixel = frame.canvas / glm::vec2(size);
        return sky.view.toCanvas.inverse() * Transform{{pixel.x, 0}, {0, pixel.y}};
    }

    /// Fills in the uniforms of sky.glsl, for a target of that size.
    template <class Shading>
    [[nodiscard]] Shading placed(Shading shading, glm::ivec2 size) const {
        const Transform toLayer = fromPixels(size);
        shading.axes = {toLayer.x, toLayer.y};
        shading.origin = toLayer.origin;
        shading.size = size;
        shading.view = {sky.view.centre, sky.view.horizon, sky.view.ceiling, sky.view.size};
        shading.seed = sky.view.seed;
        shading.rain = {sky.rain, sky.clouds.slant};
        return shading;
    }

    /// The rows of the light that hold anything lower than that height above the horizon.
    [[nodiscard]] Rect rowsBelow(float height) const {
        const Transform toLayer = fromPixels(light.size());
        if (toLayer.y.y <= 0) return light.whole();
        const float highest = std::max(toLayer.x.y * static_cast<float>(light.size().x), 0.0f);
        const float row = (sky.view.horizon - height - toLayer.origin.y - highest) / toLayer.y.y;
        return Rect::around({0, std::min(row - 2, static_cast<float>(light.size().y))}, light.size())
            .within(light.whole());
    }
};

template <class Shapes>
bool SkyPass::Painting<Shapes>::renew(const Shapes& shapes, glm::ivec2 size, const Job& job) {
    const std::tuple wanted(shapes, job.sky.view, job.sky.kind, job.frame.canvas,
                            job.tools.device.programs.version());
    if (target && target->size() == size && painted_ == wanted) return false;
    target.reset();
    target = job.tools.targets.acquireDirty({size});
    painted_ = wanted;
    return true;
}

void SkyPass::draw(const Sky& sky, const Frame& frame, gl::Target& light, const gl::Target* art,
                   Toolkit& tools) {
    Job job{sky, frame, light, tools};
    if (sky.kind == CloudKind::Picture) return lightPicture(job, art);
    job.remote = drawRemoteLight(frame, sky.view, light.size(), tools);
    sky.kind == CloudKind::Deep ? drawDeep(job) : drawFlat(job);
}

void SkyPass::drawFlat(const Job& job) {
    const auto& [sky, frame, light, tools, remote] = job;
    if (clouds_.renew(sky.clouds, job.half(), job)) {
        const programs::Sky painting{
            .with = {.paint = true}, .drift = sky.clouds.drift, .scud = sky.clouds.scud};
        tools.device.run({*clouds_.target}, job.placed(painting, job.half()));
    }

    Pyramid pyramid({&light}, job.glow(), {.tiles = frame.tiles, .weighted = remote.get()}, tools);
    const Bloom glow = pyramid.collapse();
    const Lease shaded = tools.targets.acquireDirty({job.half()});
    const programs::Sky shading{.with = {.shade = true, .remote = remote != nullptr},
                                .clouds = {&clouds_.target->texture()},
                                .light = {&pyramid.half().texture()},
                                .glow = {&glow.blurred->texture()},
                                .glowUvScale = glow.uvPerPixel * glm::vec2(light.size()),
                                .glowGain = glow.gain.x * sky.scatter,
                                .tint = job.lightOf(sky.color),
                                .ambient = job.lightOf(sky.ambientColor) * sky.ambient,
                                .sheet = {sky.sheetPosition, sky.sheet}};
    tools.device.run({*shaded}, job.placed(shading, job.half()));

    const programs::Sky laying{.with = {.lay = true},
                               .shaded = {&shaded->texture()},
                               .rainSeed = sky.rainSeed,
                               .land = {sky.land.hills, sky.ground},
                               .hiding = sky.hiding};
    tools.device.run({light, Blend::Veil}, job.placed(laying, light.size()));
}

void SkyPass::lightPicture(const Job& job, const gl::Target* art) {
    const auto& [sky, frame, light, tools, remote] = job;
    const BlurMix mix = job.glow().addGlow(2 * job.reach(), glm::vec3(2));
    const Bloom glow = Pyramid({&light}, mix, {.tiles = frame.tiles, .onlyRead = true}, tools).gather(mix);
    const programs::SkyPicture lighting{.art = {art != nullptr ? &art->texture() : nullptr},
                                        .glow = {&glow.blurred->texture()},
                                        .glowUvPerPixel = glow.uvPerPixel,
                                        .scatter = sky.scatter,
                                        .tint = art != nullptr ? job.lightOf(sky.color) : glm::vec3(0),
                                        .sheet = {sky.sheetPosition, sky.sheet}};
    tools.device.run({light, Blend::Veil}, job.placed(lighting, light.size()));
}

Lease SkyPass::shadeDeep(const Job& job, const Pyramid& pyramid) {
    const auto& [sky, frame, light, tools, remote] = job;
    const glm::ivec2 half = job.half();
    // Three pictures lie one above another: the four near banks, the four far ones, and the scud and rain.
    if (clouds_.renew(sky.clouds, {half.x, 3 * half.y}, job)) {
        for (int part = 0; part < 3; ++part) {
            const programs::StormClouds painting{.with = {.banks = part < 2},
                                                 .part = part,
                                                 .drift = sky.clouds.drift.x,
                                                 .scud = sky.clouds.scud,
                                                 .relief = sky.clouds.relief};
            tools.device.run(
                {.target = *clouds_.target, .area = Rect{{0, part * half.y}, {half.x, (part + 1) * half.y}}},
                job.placed(painting, half));
        }
    }

    const Bloom near = pyramid.gather(job.nearGlow());
    const Bloom wide = pyramid.gather(job.wideGlow());
    const Lease shaded = tools.targets.acquireDirty({half});
    const programs::StormShade shading{
        .clouds = {&clouds_.target->texture()},
        .light = {&pyramid.half().texture()},
        .nearGlow = {&near.blurred->texture()},
        .wideGlow = {&wide.blurred->texture()},
        .glowUvScales = glm::vec4(near.uvPerPixel, wide.uvPerPixel) * glm::vec4(light.size(), light.size()),
        .scatter = sky.scatter,
        .tint = job.lightOf(sky.color),
        .ambient = job.lightOf(sky.ambientColor) * sky.ambient,
        .afterglow = job.lightOf(sky.afterglowColor) * sky.afterglow,
        .sheet = {sky.sheetPosition, sky.sheet},
        .haze = sky.haze,
        .contrast = sky.contrast};
    tools.device.run({*shaded}, job.placed(shading, half));
    return shaded;
}

void SkyPass::drawDeep(const Job& job) {
    const auto& [sky, frame, light, tools, remote] = job;
    const Sky::Land& land = sky.land;
    // storm_land.frag keeps its shapes under this height.
    const Rect ground =
        job.rowsBelow(std::max(2 * land.ridges, 2 * land.hills + 1.5f * land.trees + land.pylons) + 8);
    if (land_.renew(land, light.size(), job)) {
        const programs::StormLand painting{.with = {.water = land.water},
                                           .heights = {land.hills, land.ridges, land.trees, land.pylons},
                                           .town = land.town};
        tools.device.run({.target = *land_.target, .area = ground, .load = gl::Load::Clear},
                         job.placed(painting, light.size()));
    }

    const Pyramid pyramid({&light}, job.wideGlow(job.nearGlow()),
                          {.tiles = frame.tiles, .onlyRead = true, .weighted = remote.get()}, tools);
    const Lease shaded = shadeDeep(job, pyramid);
    programs::StormLay laying =
        job.placed(programs::StormLay{.shaded = {&shaded->texture()},
                                      .hiding = sky.hiding,
                                      .land = {&land_.target->texture()},
                                      .light = {&pyramid.half().texture()},
                                      .ground = sky.ground,
                                      .haze = sky.haze,
                                      .lamps = job.lightOf(sky.townColor),
                                      .ripples = sky.ripples * heading(sky.ripplePhase)},
                   light.size());
    // Most of the picture is only sky, which takes one read for each pixel.
    tools.device.run({light, Blend::Veil, Rect{{0, 0}, {light.size().x, ground.min.y}}}, laying);
    laying.with.land = true;
    laying.with.water = land.water;
    tools.device.run({light, Blend::Veil, ground}, laying);
}

}  // namespace arclight
