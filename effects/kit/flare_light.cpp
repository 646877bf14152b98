#include "effects/kit/flare_light.hpp"

#include <cmath>
#include <utility>

#include "gfx/base/plane_math.hpp"
#include "gfx/tessellate/coverage.hpp"

namespace arclight {
namespace {

/// At one end of the brightest strike, or the newest of equals. A strike's first stroke is its trunk.
std::optional<Glare> brightestEnd(const DrawList& list, FlareLight::End end) {
    std::optional<Glare> brightest;
    std::optional<std::uint32_t> strike;
    for (const Stroke& stroke : list.strokes()) {
        if (std::exchange(strike, stroke.strike) == stroke.strike) continue;
        if (brightest && stroke.look.brightness < brightest->strength) continue;
        const std::span points = list.points(stroke);
        brightest = {(end == FlareLight::End::From ? points.front() : points.back()).position,
                     stroke.look.brightness};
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

}  // namespace

Params<FlareLight> flareLightParams() noexcept {
    using F = FlareLight;
    return params(
        point("light", &F::position, "Where the light is").main(),
        toggle("follow_pointer", &F::followPointer, "Goes to the pointer in the editor's play mode")
            .role(Role::PointerSwitch),
        number("edge_fade", &F::edgeFade, "How far outside the canvas the light is when the flare has gone")
            .unit("px")
            .range(1, 8192)
            .slider(1, 600));
}

Params<FlareLight> flareSceneParams() noexcept {
    using F = FlareLight;
    return group(
        "In the scene",
        text("attach", &F::attach, "The id of a lightning layer whose strikes carry the light").namesLayer(),
        choice("attach_end", &F::end, {"from", "to"},
               "The end of the attached layer's strikes that carries the light")
            .unless("attach", ""),
        number("pulse", &F::pulse,
               "How closely the light follows the brightness of the strikes that carry it")
            .range(0, 1)
            .unless("attach", ""),
        number("occlusion", &F::occlusion, "How much it dims behind a lantern layer's occluders").range(0, 1),
        number("source_radius", &F::sourceRadius, "A larger light is covered more gradually")
            .unit("px")
            .range(0, 4096)
            .slider(1, 200)
            .unless("occlusion", 0.0));
}

Glare glareOf(const FlareLight& light, const EvalContext& now) {
    Glare glare{light.followPointer ? now.pointerAt(now.time.tick).value_or(light.position) : light.position,
                1};
    if (!light.attach.empty()) {
        const auto end = now.named.list != nullptr ? brightestEnd(*now.named.list, light.end) : std::nullopt;
        if (end) glare.position = fromCanvas(now.toCanvas, end->position);
        glare.strength = std::lerp(1.0f, end ? end->strength * now.named.opacity : 0, light.pulse);
    }
    const glm::vec2 onCanvas = now.toCanvas.of(glare.position);
    glare.strength *= std::lerp(1.0f, visibility(onCanvas, light.sourceRadius * now.toCanvas.scale(), now),
                                light.occlusion);
    const float outside = glm::distance(onCanvas, glm::clamp(onCanvas, glm::vec2(0), now.layer.canvas));
    glare.strength *= 1 - glm::smoothstep(0.0f, light.edgeFade, outside);
    return glare;
}

}  // namespace arclight
