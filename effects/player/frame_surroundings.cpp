#include "effects/player/frame_surroundings.hpp"

#include "gfx/draw/coverage.hpp"
#include "gfx/draw/plane_math.hpp"

namespace arclight {

std::optional<Anchor> FrameSurroundings::anchorOf(std::string_view layerId) {
    const auto found =
        std::ranges::find_if(layers_, [&](const auto& held) { return held->layer().id == layerId; });
    return found == layers_.end() ? std::nullopt : (*found)->anchorAt(frame_.tick, shutter_);
}

float FrameSurroundings::visibility(glm::vec2 centre, float radius) const {
    // Samples on a sunflower's spiral never line up with an edge, so they are covered one at a time.
    constexpr int kSamples = 400;
    if (std::ranges::all_of(frame_.layers,
                            [](const LayerFrame& layer) { return layer.list.occluders.empty(); }))
        return 1;
    float seen = 0;
    float total = 0;
    for (int i = 0; i < kSamples; ++i) {
        const float area = (static_cast<float>(i) + 0.5f) / kSamples;
        const glm::vec2 point =
            centre + heading(static_cast<float>(i) * kGoldenAngle) * radius * std::sqrt(area);
        float weight = 1 - area;
        total += weight;
        for (const LayerFrame& layer : frame_.layers) {
            for (const Sprite& occluder : layer.list.occluders)
                weight *= 1 - coverageAt(occluder, point) * layer.opacity;
        }
        seen += weight;
    }
    return seen / total;
}

}  // namespace arclight
