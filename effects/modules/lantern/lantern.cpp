#include <map>

#include <glm/geometric.hpp>

#include "effects/kit/assets/assets.hpp"
#include "effects/kit/define_effect.hpp"
#include "effects/kit/shapes.hpp"

namespace arclight {
namespace {

enum class Technique { Mask, Radiance };
enum class LightMode { Reveal, Add, Subtract };

struct Light {
    glm::vec2 position = kDefaultCanvas / 2.0f;
    float radius = 200;
    Color color{1};
    float intensity = 1;
    float flicker = 0;
    LightMode mode = LightMode::Reveal;
    std::string image;
    bool followPointer = false;
    float sourceRadius = 10;
};

std::vector<Light> villageLanterns() {
    std::vector<Light> lights;
    for (const glm::vec2 flame :
         {glm::vec2(80, 590), {320, 580}, {562, 586}, {740, 582}, {940, 586}, {1174, 584}}) {
        lights.push_back({.position = flame, .radius = 170, .color = {1, 0.9f, 0.72f}});
    }
    return lights;
}

struct LanternParams {
    std::string sky = "builtin:art/sky.png";
    std::string background = "builtin:art/hills.png";
    std::string foreground = "builtin:art/village.png";
    std::string overlay = "builtin:art/menu.png";
    float darkness = 230.0f / 255;
    std::vector<Light> lights = villageLanterns();
    Technique technique = Technique::Mask;
    Lighting lighting;
    std::string normalMap;
    std::string occluders;
    std::vector<SolidShape> shapes;
};

Params<Light> lightParams() noexcept {
    return params(
        point("position", &Light::position, "Where its centre is"),
        number("radius", &Light::radius, "How far it reaches")
            .unit("px")
            .range(0, limits::kCoordinate)
            .slider(0, 800),
        number("source_radius", &Light::sourceRadius, "For radiance: a larger source throws softer shadows")
            .unit("px")
            .range(0, 4096)
            .slider(1, 100),
        color("color", &Light::color, "Its colour"),
        number("intensity", &Light::intensity, "Its strength; only add goes past 1")
            .range(0, 16)
            .slider(0, 2)
            .role(Role::Brightness),
        number("flicker", &Light::flicker, "How much it gutters, like a flame").range(0, 1),
        choice("mode", &Light::mode, {"reveal", "add", "subtract"},
               "Lifts the darkness, brightens past the art, or makes a patch of dark"),
        file("image", &Light::image, FileType::Image, "A picture whose alpha gives the light's shape"),
        toggle("follow_pointer", &Light::followPointer, "Goes to the pointer in the editor's play mode")
            .role(Role::PointerSwitch));
}

Params<Lighting> lightingParams() noexcept {
    using F = FieldSettings;
    return params(
        part(&Lighting::field,
             params(number("quality", &F::quality,
                           "Scales the light field's resolution; 1 is for export, 0.5 a quarter of the work")
                        .range(0.1, 2)
                        .fixed(),
                    number("reach", &F::reach, "The air takes half of the light over this distance")
                        .unit("px")
                        .range(1, 1e6)
                        .slider(50, 5000)
                        .logarithmic(),
                    number("bounce", &F::bounce,
                           "Light that occluders reflect, once; above 0 it doubles the work")
                        .range(0, 1))),
        number("response", &Lighting::gain, "How strongly the foreground takes the light")
            .range(0, 100)
            .slider(0, 4),
        number("haze", &Lighting::haze, "Shows the light in the air, as shafts").range(0, 16).slider(0, 1),
        number("spill", &Lighting::spill, "Light that reaches an occluder's own face from around it")
            .range(0, 4)
            .slider(0, 2),
        number("relief", &Lighting::relief, "Depth of the normal map").range(0, 8).slider(0, 3));
}

Params<LanternParams> lanternParams() noexcept {
    using L = LanternParams;
    return params(
        group(
            "Scene",
            file("sky", &L::sky, FileType::Image,
                 "The picture furthest back, which neither night nor light changes"),
            file("background", &L::background, FileType::Image,
                 "A picture that is always dark: lights never reach it"),
            file("foreground", &L::foreground, FileType::Image,
                 "A picture that is dark except where lights fall"),
            file("overlay", &L::overlay, FileType::Image,
                 "A picture in front that is never dark, such as the game's menu"),
            number("darkness", &L::darkness, "How much of the art the night takes away").main().range(0, 1)),
        group("Lights",
              choice("lighting", &L::technique, {"mask", "radiance"},
                     "Classic pools of light, or a light field with shadows that lightning shines into")
                  .main(),
              list("lights", &L::lights, lightParams(), "The lanterns").main().range(0, limits::kLights)),
        when("lighting", {"radiance"},
             group("Radiance", part(&L::lighting, lightingParams()),
                   file("normal_map", &L::normalMap, FileType::DataImage,
                        "Gives the foreground relief; green is up"))),
        group("Occluders",
              file("occluders", &L::occluders, FileType::Image,
                   "A picture whose alpha blocks radiance and dims flares"),
              shapes(&L::shapes, "Shapes that block radiance and dim flares")));
}

struct Pictures {
    TextureDataPtr sky;
    TextureDataPtr background;
    TextureDataPtr foreground;
    TextureDataPtr overlay;
    TextureDataPtr normalMap;
    TextureDataPtr occluders;
    std::vector<TextureDataPtr> lights;
};

TextureDataPtr roundLight() {
    static const TextureDataPtr kArt = TextureData::fromMask(paintMask({256, 256}, [](glm::vec2 point) {
        const float inside = std::max(1 - glm::dot(point, point), 0.0f);
        return inside * inside;
    }));
    return kArt;
}

/// Only alpha counts: light shapes are as often painted in black as in white.
TextureDataPtr alphaOf(const TextureData& art) {
    TextureData::Mask mask(art.size());
    for (int y = 0; y < mask.size.y; ++y) {
        for (int x = 0; x < mask.size.x; ++x) mask.at(x, y) = art.alphaAt({x, y});
    }
    return TextureData::fromMask(std::move(mask));
}

Pictures preparePictures(const Setup<LanternParams>& setup) {
    const LanternParams& p = setup.at(0);
    Assets& assets = setup.assets;
    Pictures pictures{assets.image(p.sky),
                      assets.image(p.background),
                      assets.image(p.foreground),
                      assets.image(p.overlay),
                      assets.image(p.normalMap, FileType::DataImage),
                      assets.image(p.occluders, setup.context.layer.canvas.x)};
    std::map<std::string, TextureDataPtr> shapes{{"", roundLight()}};
    for (const Light& light : p.lights) {
        TextureDataPtr& shape = shapes[light.image];
        if (!shape) shape = alphaOf(*assets.image(light.image, 512.0f));
        pictures.lights.push_back(shape);
    }
    return pictures;
}

Sprite lightSprite(const Light& light, const TextureData& shape, const Random& flame,
                   const EvalContext& now) {
    const auto gutter = [&] {
        return 0.5f + 0.3f * now.layer.noise(flame, now.time, 3) +
               0.2f * now.layer.noise(flame.fork(1), now.time, 11);
    };
    const float dip = light.flicker > 0 ? light.flicker * gutter() : 0;
    const float strength = light.mode == LightMode::Add ? light.intensity : std::min(light.intensity, 1.0f);
    const glm::vec2 texels = shape.size();
    return {.art = &shape,
            .position =
                light.followPointer ? now.pointerAt(now.time.tick).value_or(light.position) : light.position,
            .size = texels / texels.x * 2.0f * light.radius * (1 - 0.2f * dip),
            .color = light.color,
            .brightness = strength * (1 - 0.6f * dip)};
}

void addSources(const LanternParams& p, const Pictures& pictures, const EvalContext& now, DrawList& out) {
    // Half way out, a source is then about as bright as the classic pool of light.
    constexpr float kPowerPerRadius = 0.25f;
    for (std::size_t i = 0; i < p.lights.size(); ++i) {
        const Light& light = p.lights[i];
        if (light.mode == LightMode::Subtract) continue;
        const Sprite pool = lightSprite(light, *pictures.lights[i], now.layer.random.fork(i), now);
        out.sources.push_back({light.image.empty() ? nullptr : pool.art, pool.position, light.sourceRadius,
                               pool.color, pool.brightness * pool.size.x / 2 * kPowerPerRadius});
    }
}

/// Screening lights over a mask of 1 - k leaves 1 - k * product(1 - a): the classic result, with no
/// negative values on the way.
void addLightMask(const LanternParams& p, const Pictures& pictures, const EvalContext& now, DrawList& out) {
    const glm::vec2 canvas = now.layer.canvas;
    out.add(DrawOn::Illumination, Blend::Opaque,
            {.position = canvas / 2.0f, .size = canvas, .brightness = 1 - p.darkness});
    if (p.technique == Technique::Radiance) out.add(AddFieldLight{});
    for (const auto& [mode, blend] : {std::pair(LightMode::Reveal, Blend::Screen),
                                      {LightMode::Add, Blend::Add},
                                      {LightMode::Subtract, Blend::Subtract}}) {
        if (p.technique == Technique::Radiance && mode != LightMode::Subtract) continue;
        for (std::size_t i = 0; i < p.lights.size(); ++i) {
            if (p.lights[i].mode != mode) continue;
            out.add(DrawOn::Illumination, blend,
                    lightSprite(p.lights[i], *pictures.lights[i], now.layer.random.fork(i), now));
        }
    }
}

void lanternNeeds(const LanternParams& p, const Pictures& pictures, DrawNeeds& out) {
    out.lightField |= p.technique == Technique::Radiance;
    out.art.insert(out.art.end(), {pictures.sky, pictures.background, pictures.foreground, pictures.overlay,
                                   pictures.normalMap, pictures.occluders});
    out.art.insert(out.art.end(), pictures.lights.begin(), pictures.lights.end());
    for (const SolidShape& shape : p.shapes) {
        if (const TextureData* art = shape.sprite().art) out.art.push_back(art->shared_from_this());
    }
}

void drawLantern(const LanternParams& p, Pictures& pictures, const EvalContext& now, DrawList& out) {
    const auto addPlane = [&](const TextureDataPtr& art, DrawOn on, float brightness) {
        if (!art) return;
        const glm::vec2 canvas = now.layer.canvas;
        out.add(on, Blend::Alpha,
                {.art = art.get(), .position = canvas / 2.0f, .size = canvas, .brightness = brightness});
    };
    appendSolids(pictures.occluders.get(), p.shapes, now.layer.canvas, out.occluders);
    if (p.technique == Technique::Radiance) {
        out.lighting.emplace(p.lighting).normalMap = {pictures.normalMap.get(), now.layer.canvas / 2.0f,
                                                      now.layer.canvas};
        addSources(p, pictures, now, out);
    }
    addPlane(pictures.sky, DrawOn::Art, 1);
    addPlane(pictures.background, DrawOn::Art, 1 - p.darkness);
    if (pictures.foreground) addLightMask(p, pictures, now, out);
    addPlane(pictures.foreground, DrawOn::LitArt, 1);
    if (out.lighting && p.lighting.haze > 0) out.add(AddHaze{});
    addPlane(pictures.overlay, DrawOn::Art, 1);
}

}  // namespace

Effect lanternEffect() {
    return defineEffect({.name = "lantern",
                         .summary = "A night scene lit by lanterns",
                         .kind = kinds::Plain{.fillsCanvas = true}},
                        lanternParams(),
                        Module<LanternParams, Pictures>{
                            .prepare = preparePictures, .draw = drawLantern, .needs = lanternNeeds});
}

}  // namespace arclight
