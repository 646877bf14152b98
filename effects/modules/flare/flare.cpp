
#include "effects/kit/assets/assets.hpp"
#include "effects/kit/define_effect.hpp"
#include "effects/kit/flare_light.hpp"
#include "effects/modules/flare/shapes.hpp"
#include "gfx/base/plane_math.hpp"

namespace arclight {
namespace {

struct Element {
    FlareShape shape = FlareShape::Halo;
    float offset = 0.5f;
    float scale = 1;
    Color tint{1};
    float intensity = 1;
    float stretch = 1;
    float rotation = 0;
    float fringe = 0;
    int sides = 6;
    std::string image;
};

struct FlareParams {
    FlareLight light;
    float size = 128;
    Color color{1};
    float intensity = 1;
    std::vector<Element> elements{{FlareShape::Star, 1, 1, {1, 0.93f, 0.8f}, 3},
                                  {FlareShape::Halo, 1.0f / 2, 0.5f, {1, 0.6f, 0.35f}},
                                  {FlareShape::Burst, 1.0f / 3, 0.25f, {1, 0.85f, 0.5f}},
                                  {FlareShape::Halo, 1.0f / 8, 1, {0.4f, 0.55f, 0.9f}},
                                  {FlareShape::Burst, -1.0f / 2, 0.5f, {0.55f, 0.75f, 1}},
                                  {FlareShape::Halo, -1.0f / 4, 0.25f, {0.5f, 1, 0.65f}},
                                  {FlareShape::Burst, -1 / 5.5f, 0.25f, {1, 0.6f, 0.8f}}};
};

Params<Element> elementParams() noexcept {
    using E = Element;
    return params(choice("shape", &E::shape, {"star", "burst", "halo", "ring", "polygon", "streak", "image"},
                         "What it looks like"),
                  number("offset", &E::offset, "Its place on the axis: 1 is the light, 0 the canvas's centre")
                      .range(-16, 16)
                      .slider(-2, 2),
                  number("scale", &E::scale, "Its size, as a multiple of the flare's")
                      .range(0, 128)
                      .slider(0.05, 16)
                      .logarithmic(),
                  color("tint", &E::tint, "Colour of this element"),
                  number("intensity", &E::intensity, "Its brightness")
                      .range(0, 100)
                      .slider(0, 4)
                      .role(Role::Brightness),
                  number("stretch", &E::stretch, "Widens it").range(0, 128).slider(0.25, 16).logarithmic(),
                  number("rotation", &E::rotation, "Turns it clockwise").unit("°").slider(-180, 180),
                  number("fringe", &E::fringe, "Red grows and blue shrinks by this part of its size")
                      .range(-1, 1)
                      .slider(-0.2, 0.2),
                  integer("sides", &E::sides, "How many sides a polygon has")
                      .range(3, 16)
                      .fixed()
                      .when("shape", {"polygon"}),
                  file("image", &E::image, FileType::Image, "A picture that replaces the shape"));
}

Params<FlareParams> flareParams() noexcept {
    using F = FlareParams;
    return params(group("Light", part(&F::light, flareLightParams()),
                        number("size", &F::size, "Width of an element of scale 1")
                            .main()
                            .unit("px")
                            .range(0, 4096)
                            .slider(16, 512),
                        color("color", &F::color, "Tints every element").main(),
                        number("intensity", &F::intensity, "Brightness of every element")
                            .main()
                            .range(0, 100)
                            .slider(0, 4)
                            .role(Role::Brightness)),
                  part(&F::light, flareSceneParams()),
                  group("Elements", list("elements", &F::elements, elementParams(),
                                         "The reflections along the flare's axis")));
}

/// By element; null for an image that has no file yet.
using Pictures = std::vector<TextureDataPtr>;

Pictures preparePictures(const Setup<FlareParams>& setup) {
    Pictures pictures;
    for (const Element& element : setup.at(0).elements) {
        const bool painted = element.shape != FlareShape::Image && element.image.empty();
        pictures.push_back(painted ? flareArt(element.shape, element.sides)
                                   : setup.assets.image(element.image));
    }
    return pictures;
}

void addFringed(const Sprite& whole, float fringe, DrawList& out) {
    for (int channel = 0; channel < 3; ++channel) {
        Sprite part = whole;
        part.color = Color(0);
        part.color[channel] = whole.color[channel];
        part.size *= 1 + fringe * static_cast<float>(1 - channel);
        out.add(DrawOn::Light, Blend::Add, part);
    }
}

void flareNeeds(const FlareParams& /*p*/, const Pictures& pictures, DrawNeeds& out) {
    out.art.insert(out.art.end(), pictures.begin(), pictures.end());
}

void drawFlare(const FlareParams& p, Pictures& pictures, const EvalContext& now, DrawList& out) {
    const auto [light, visible] = glareOf(p.light, now);
    const glm::vec2 centre = now.layer.canvas / 2.0f;
    if (visible <= 0) return;

    for (std::size_t i = 0; i < pictures.size(); ++i) {
        if (!pictures[i]) continue;
        const Element& element = p.elements[i];
        const glm::vec2 texels = pictures[i]->size();
        const Sprite sprite{.art = pictures[i].get(),
                            .position = centre + (light - centre) * element.offset,
                            .size = glm::vec2(element.stretch, texels.y / texels.x) * p.size * element.scale,
                            .axis = heading(toRadians(element.rotation)),
                            .color = p.color * element.tint,
                            .brightness = p.intensity * element.intensity * visible};
        if (element.fringe == 0) {
            out.add(DrawOn::Light, Blend::Add, sprite);
        } else {
            addFringed(sprite, element.fringe, out);
        }
    }
}

}  // namespace

Effect flareEffect() {
    return defineEffect(
        {.name = "flare",
         .summary = "A lens flare through the canvas's centre",
         .kind = kinds::Plain{.readsOccluders = true, .fillsCanvas = true}},
        flareParams(),
        Module<FlareParams, Pictures>{.prepare = preparePictures, .draw = drawFlare, .needs = flareNeeds});
}

}  // namespace arclight
