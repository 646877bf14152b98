#include "effects/kit/lightning/channel_kinds.hpp"
#include "effects/kit/scratch.hpp"
#include "gfx/base/plane_math.hpp"

namespace arclight {
namespace {

/// The walk is drawn back to the chord over the last twentieth of it.
constexpr float kHomingRate = 20;

/// A channel's corners while it is being made, a plain array for each step so that the steps vectorise.
struct Corners {
    std::vector<float> gaps;       ///< Before each corner, and before the end.
    std::vector<float> fractions;  ///< Along the chord.
    std::vector<float> pulls;      ///< From -1 to 1.
    std::vector<float> kept;       ///< The part of the last corner's offset that each one keeps.
    std::vector<float> offsets;    ///< What each one adds to that.
    std::size_t count = 0;

    /// Normalised running sums of exponential gaps are distributed as sorted uniforms, with no sort.
    /// Returns what normalises them. The pulls are drawn while the sum waits on its last addition.
    float scatter(std::size_t corners, Random random, Random pulling) {
        count = corners;
        if (gaps.size() <= count) {
            for (std::vector<float>* values : {&gaps, &fractions, &pulls, &kept, &offsets})
                values->resize(count + 1);
        }
        random.fillExponential({gaps.data(), count + 1});
        double total = 0;
        for (std::size_t i = 0; i <= count; ++i) {
            fractions[i] = static_cast<float>(total += gaps[i]);
            pulls[i] = pulling.signedUnit();
        }
        return static_cast<float>(1 / total);
    }

    /// Returns the new normaliser.
    float makeRegular(float zigzag) {
        float total = 0;
        for (std::size_t i = 0; i <= count; ++i) {
            gaps[i] = std::lerp(gaps[i], 1.0f, zigzag);
            fractions[i] = total += gaps[i];
            pulls[i] =
                std::lerp(pulls[i], (i % 2 == 0 ? 1.0f : -1.0f) * (0.5f + 0.5f * std::abs(pulls[i])), zigzag);
        }
        return 1 / total;
    }

    /// Each corner moves part of the way from the last one's offset to its own pull.
    void weigh(float normaliser, float roughness, float sway, float leastHoming) {
#pragma omp simd
        for (std::size_t i = 0; i < count; ++i) {
            fractions[i] *= normaliser;
            // Unclamped, this overshoots and the offsets grow without bound.
            const float share = std::min(1.0f, roughness * normaliser * gaps[i]);
            const float homing = std::min(1.0f, leastHoming + kHomingRate * (1 - fractions[i]));
            kept[i] = (1 - share) * homing;
            offsets[i] = share * homing * sway * pulls[i];
        }
    }

    /// The offset that the walk must start from to end on the same one.
    [[nodiscard]] float closingOffset() const {
        double added = 0;
        double left = 1;
        for (std::size_t i = 0; i < count; ++i) {
            added = offsets[i] + added * kept[i];
            left *= kept[i];
        }
        return static_cast<float>(added / std::max(1 - left, 1e-3));
    }
};

}  // namespace

ChannelCorners addClassicCorners(const ChannelPlan& plan, std::vector<float>& fractions, DrawList& out) {
    const auto& [chord, shape, look, random, pose] = plan;
    const glm::vec2 span = chord.to - chord.from;
    const float length = glm::length(span);
    const glm::vec2 normal = perpendicular(directionOf(span));
    const auto count = static_cast<std::size_t>(std::ceil(length / shape.spacing));
    const std::span<StrokePoint> points = out.addStroke(look, count + 2);

    const Scratch<Corners> scratch;
    Corners& corners = *scratch;
    float normaliser = corners.scatter(count, random.fork("gaps"), plan.streamOf(pose.current));
    if (pose.blend > 0) {
        const glm::vec2 weights = pose.weights();
        Random next = plan.streamOf(pose.next);
        for (float& pull : std::span(corners.pulls).first(count))
            pull = weights.x * pull + weights.y * next.signedUnit();
    }
    if (shape.zigzag > 0) normaliser = corners.makeRegular(shape.zigzag);
    corners.weigh(normaliser, length * shape.jaggedness, shape.sway, shape.periodic ? 1 : 0);

    const StrokePoint start{chord.from, look.thickness};
    float offset = shape.periodic ? corners.closingOffset() : 0;
    for (std::size_t i = 0; i < count; ++i) {
        offset = corners.offsets[i] + offset * corners.kept[i];
        points[i + 1] = {start.position + span * corners.fractions[i] + normal * offset, start.width};
    }
    fractions.assign(corners.fractions.begin(),
                     corners.fractions.begin() + static_cast<std::ptrdiff_t>(count));
    return {points, corners.gaps[count] / (corners.gaps[count] + corners.gaps[0])};
}

}  // namespace arclight
