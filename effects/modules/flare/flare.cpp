#include <glm/common.hpp>

#include "effects/kit/assets.hpp"
#include "effects/kit/define_effect.hpp"
#include "effects/modules/flare/shapes.hpp"
#include "gfx/draw/coverage.hpp"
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
                  number("intensity", &E::intensity, "Its brightness")
                      .range(0, 100)
                      .slider(0, 4)
                      .role(Role::Brightness),
                  number("stretch", &E::stretch, "Widens it").range(0, 128).slider(0.25, 16).logarithmic(),
                  number("rotation", &E::rotation, "Turns it clockwise").unit("°").slider(-180, 180),
                  number("fringe", &E::fringe, "Red grows and blue shrinks by this part of its size")
                      .range(-1, 1)
                      .slider(-0.2, 0.2),
                  integer("sides", &E::sides, "Of a polygon").range(3, 16).fixed().when("shape", {"polygon"}),
                  file("image", &E::image, FileType::Image, "A picture that replaces the shape"));
}

Params<FlareParams> flareParams() {
    using F = FlareParams;
    return params(
        group("Light", point("light", &F::light, "Where the light is"),
              toggle("follow_pointer", &F::followPointer, "Goes to the pointer in the editor's play mode")
                  .role(Role::PointerSwitch),
              number("size", &F::size, "Width of an element of scale 1")
                  .unit("px")
                  .range(0, 4096)
                  .slider(16, 512),
              color("color", &F::color, "Tints every element"),
              number("intensity", &F::intensity, "Brightness of every element")
                  .range(0, 100)
                  .slider(0, 4)
                  .role(Role::Brightness),
              number("edge_fade", &F::edgeFade,
                     "How far outside the canvas the light is when the flare has gone")
                  .unit("px")
                  .range(1, 8192)
                  .slider(1, 600)),
        group("In the scene",
              text("attach", &F::attach, "The id of a lightning layer whose strikes carry the light")
                  .namesLayer(),
              choice("attach_end", &F::end, {"from", "to"}, "Which end of them").unless("attach", ""),
              number("pulse", &F::pulse, "How closely it follows their brightness")
                  .range(0, 1)
                  .unless("attach", ""),
              number("occlusion", &F::occlusion, "How much it dims behind a lantern layer's occluders")
                  .range(0, 1),
              number("source_radius", &F::sourceRadius, "A larger light is covered more gradually")
                  .unit("px")
                  .range(0, 4096)
                  .slider(1, 200)
                  .unless("occlusion", 0.0)),
        group("Elements",
              list("elements", &F::elements, elementParams(), "The reflections along the flare's axis")));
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
        out.add(RenderPass::Light, Blend::Add, part);
    }
}

struct Glare {
    glm::vec2 position;
    float strength;
};

/// At one end of the brightest strike, or the newest of equals. A strike's first stroke is its trunk.
std::optional<Glare> brightestEnd(const DrawList& list, End end) {
    std::optional<Glare> brightest;
    std::optional<std::uint32_t> strike;
    for (const Stroke& stroke : list.strokes()) {
        if (std::exchange(strike, stroke.strike) == stroke.strike) continue;
        if (brightest && stroke.look.brightness < brightest->strength) continue;
        const std::span points = list.points(stroke);
        brightest = {(end == End::From ? points.front() : points.back()).position, stroke.look.brightness};
    }
    return brightest;
}

/// From 0 to 1: how much of a soft disc the occluders leave to be seen.
float visibility(glm::vec2 centre, float radius, const EvalContext& now) {
    // Samples on a sunflower's spiral never line up with an edge, so they are covered one at a time.
    constexpr int kSamples = 400;
    if (now.occluders.empty()) return 1;
    now.work.spend(now.occluders.size(), kSamples);
    float seen = 0;
    float total = 0;
    for (int i = 0; i < kSamples; ++i) {
        const float area = (static_cast<float>(i) + 0.5f) / kSamples;
        const glm::vec2 point =
            centre + heading(static_cast<float>(i) * kGoldenAngle) * radius * std::sqrt(area);
        float weight = 1 - area;
        total += weight;
        for (const Sprite& occluder : now.occluders) weight *= 1 - coverageAt(occluder, point);
        seen += weight;
    }
    return seen / total;
}

Glare glareOf(const FlareParams& p, const EvalContext& now) {
    Glare glare{p.followPointer ? now.pointerAt(now.time.tick).value_or(p.light) : p.light, 1};
    if (!p.attach.empty()) {
        const auto end = now.named.list != nullptr ? brightestEnd(*now.named.list, p.end) : std::nullopt;
        if (end) glare.position = fromCanvas(now.toCanvas, end->position);
        glare.strength = std::lerp(1.0f, end ? end->strength * now.named.opacity : 0, p.pulse);
    }
    const glm::vec2 onCanvas = now.toCanvas.of(glare.position);
    glare.strength *=
        std::lerp(1.0f, visibility(onCanvas, p.sourceRadius * now.toCanvas.scale(), now), p.occlusion);
    const float outside = glm::distance(onCanvas, glm::clamp(onCanvas, glm::vec2(0), now.layer.canvas));
    glare.strength *= 1 - glm::smoothstep(0.0f, p.edgeFade, outside);
    return glare;
}

void flareNeeds(const FlareParams& /*p*/, const Pictures& pictures, DrawNeeds& out) {
    out.art.insert(out.art.end(), pictures.begin(), pictures.end());
}

void drawFlare(const FlareParams& p, Pictures& pictures, const EvalContext& now, DrawList& out) {
    const auto [light, visible] = glareOf(p, now);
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
            out.add(RenderPass::Light, Blend::Add, sprite);
        } else {
            addFringed(sprite, element.fringe, out);
        }
    }
}

}  // namespace

Effect flareEffect() {
    return defineEffect(
        {.name = "flare", .summary = "A lens flare through the canvas's centre", .readsOccluders = true},
        flareParams(),
        Module<FlareParams, Pictures>{.prepare = preparePictures, .draw = drawFlare, .needs = flareNeeds});
}

}  // namespace arclight
