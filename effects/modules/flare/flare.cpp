#include <glm/common.hpp>

#include "effects/kit/assets.hpp"
#include "effects/kit/define_effect.hpp"
#include "effects/modules/flare/shapes.hpp"
#include "gfx/draw/plane_math.hpp"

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

enum class End { From, To };

struct FlareParams {
    glm::vec2 light{320, 180};
    bool followPointer = false;
    float size = 128;
    Color color{1};
    float intensity = 1;
    float edgeFade = 100;
    std::string attach;
    End end = End::To;
    float pulse = 1;
    float occlusion = 1;
    float sourceRadius = 24;
    std::vector<Element> elements{{FlareShape::Star, 1, 1, {1, 0.93f, 0.8f}, 3},
                                  {FlareShape::Halo, 1.0f / 2, 0.5f, {1, 0.6f, 0.35f}},
                                  {FlareShape::Burst, 1.0f / 3, 0.25f, {1, 0.85f, 0.5f}},
                                  {FlareShape::Halo, 1.0f / 8, 1, {0.4f, 0.55f, 0.9f}},
                                  {FlareShape::Burst, -1.0f / 2, 0.5f, {0.55f, 0.75f, 1}},
                                  {FlareShape::Halo, -1.0f / 4, 0.25f, {0.5f, 1, 0.65f}},
                                  {FlareShape::Burst, -1 / 5.5f, 0.25f, {1, 0.6f, 0.8f}}};
};

Params<Element> elementParams() {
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
                  color("tint", &E::tint, "Its colour"),
                  number("intensity", &E::intensity, "Its brightness").range(0, 100).slider(0, 4),
                  number("stretch", &E::stretch, "Widens it").range(0, 128).slider(0.25, 16).logarithmic(),
                  number("rotation", &E::rotation, "Turns it clockwise").unit("°").slider(-180, 180),
                  number("fringe", &E::fringe, "Red grows and blue shrinks by this part of its size")
                      .range(-1, 1)
                      .slider(-0.2, 0.2),
                  integer("sides", &E::sides, "Of a polygon").range(3, 16).fixed(),
                  file("image", &E::image, FileType::Image, "A picture that replaces the shape"));
}

Params<FlareParams> flareParams() {
    using F = FlareParams;
    return params(
        group("Light", point("light", &F::light, "Where the light is"),
              toggle("follow_pointer", &F::followPointer, "Goes to the pointer in the editor's play mode"),
              number("size", &F::size, "Width of an element of scale 1")
                  .unit("px")
                  .range(0, 4096)
                  .slider(16, 512),
              color("color", &F::color, "Tints every element"),
              number("intensity", &F::intensity, "Brightness of every element").range(0, 100).slider(0, 4),
              number("edge_fade", &F::edgeFade,
                     "How far outside the canvas the light is when the flare has gone")
                  .unit("px")
                  .range(1, 8192)
                  .slider(1, 600)),
        group("In the scene",
              text("attach", &F::attach, "The id of a lightning layer whose strikes carry the light")
                  .namesLayer(),
              choice("attach_end", &F::end, {"from", "to"}, "Which end of them"),
              number("pulse", &F::pulse, "How closely it follows their brightness").range(0, 1),
              number("occlusion", &F::occlusion, "How much it dims behind a lantern layer's occluders")
                  .range(0, 1),
              number("source_radius", &F::sourceRadius, "A larger light is covered more gradually")
                  .unit("px")
                  .range(0, 4096)
                  .slider(1, 200)),
        group("Elements",
              list("elements", &F::elements, elementParams(), "The reflections along the flare's axis")));
}

/// By element; null for an image that has no file yet.
using Pictures = std::vector<TextureDataPtr>;

Pictures preparePictures(const Setup<FlareParams>& setup) {
    Pictures pictures;
    for (const Element& element : setup.params.at(0).elements) {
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
        out.add(RenderPass::Light, Blend::Add, part);
    }
}

struct Glare {
    glm::vec2 position;
    float strength;
};

Glare glareOf(const FlareParams& p, const EvalContext& now) {
    Glare glare{p.followPointer ? now.input.pointerAt(now.tick).value_or(p.light) : p.light, 1};
    if (!p.attach.empty()) {
        const Anchor anchor =
            now.surroundings->anchorOf(p.attach).value_or(Anchor{glare.position, glare.position});
        glare = {p.end == End::From ? anchor.from : anchor.to, std::lerp(1.0f, anchor.brightness, p.pulse)};
    }
    glare.strength *=
        std::lerp(1.0f, now.surroundings->visibility(glare.position, p.sourceRadius), p.occlusion);
    return glare;
}

void emitFlare(const FlareParams& p, const Pictures& pictures, const EvalContext& now, DrawList& out) {
    const auto [light, strength] = glareOf(p, now);
    const glm::vec2 centre = now.stage.canvas / 2.0f;
    const float outside = glm::distance(light, glm::clamp(light, glm::vec2(0), now.stage.canvas));
    const float visible = strength * (1 - glm::smoothstep(0.0f, p.edgeFade, outside));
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
            out.add(RenderPass::Light, Blend::Add, sprite);
        } else {
            addFringed(sprite, element.fringe, out);
        }
    }
}

}  // namespace

Effect flareEffect() {
    return defineEffect(
        {.name = "flare", .summary = "A lens flare through the canvas's centre", .follows = true},
        flareParams(), preparePictures, emitFlare);
}

}  // namespace arclight
