#include "gfx/tessellate/halo.hpp"

#include <algorithm>
#include <utility>

namespace arclight {
namespace {

/// A halo cannot show detail that is finer than this part of its radius.
constexpr float kHaloDetail = 0.9f;

/// The distance between a halo's nodes. They are closer than its detail where one step would be long enough
/// to be seen, and along a thick line that is short, whose whole shape they would otherwise miss.
float haloStepFor(float radius, float thickness, float length) {
    constexpr float kLongEnoughToSee = 24;
    return std::min({kHaloDetail * radius, std::max(kLongEnoughToSee, 0.2f * radius),
                     std::max(length / 24, 100 / (thickness * thickness))});
}

constexpr std::size_t kCapsulesUnderMax = 6;

/// Longer halos get fewer nodes for their length.
constexpr float kMostHaloSteps = 1U << 17U;

}  // namespace

void Halo::trace(std::span<const StrokePoint> points, std::span<const float> distances, const Size& size) {
    const float radius = std::max(size.radius, size.least);
    const float step =
        std::max(haloStepFor(radius, size.thickness, distances.back()), kHaloDetail * size.least);
    const auto steps =
        static_cast<std::size_t>(std::clamp(std::ceil(distances.back() / step), 1.0f, kMostHaloSteps));
    sample(points, distances, steps);
    smooth(steps, distances.back() / static_cast<float>(steps));
    // A strip shows whatever happens at its nodes right across its width, where a blur would spread it along
    // the line. So the closer they are for its detail, the less may happen from one to the next.
    const float spacing = step / (kHaloDetail * radius);
    cut(steps, size,
        {.rim = spacing * std::max(0.25f * step, 6 * size.pixel), .brightness = spacing * spacing});
}

void Halo::sample(std::span<const StrokePoint> points, std::span<const float> distances, std::size_t steps) {
    samples_.clear();
    const std::span samples = samples_.extend(2 * steps + 1);
    const float spacing = distances.back() / static_cast<float>(2 * steps);
    const auto last = static_cast<std::uint32_t>(2 * steps);

    // Each leg marks the first sample past its start. A search from each sample would take four times as
    // long, as the processor cannot guess how many legs it will pass.
    firstLegs_.clear();
    const std::span firstLegs = firstLegs_.extend(samples.size());
    std::ranges::fill(firstLegs, 0);
    const float perSpacing = 1 / spacing;
    for (std::uint32_t leg = 1; leg + 1 < points.size(); ++leg) {
        const float next = std::min(static_cast<float>(last), distances[leg] * perSpacing + 1);
        firstLegs[static_cast<std::uint32_t>(next)] = leg;
    }

    std::uint32_t leg = 0;
    for (std::uint32_t i = 0; i < last; ++i) {
        leg = std::max(leg, firstLegs[i]);
        const float past = static_cast<float>(i) * spacing - distances[leg];
        const float part = past / (distances[leg + 1] - distances[leg] + 1e-6f);
        samples[i] = between(points[leg], points[leg + 1], std::min(part, 1.0f));
    }
    samples.back() = points.back();
}

void Halo::smooth(std::size_t steps, float step) {
    nodes_.clear();
    const std::span nodes = nodes_.extend(steps + 1);
    const std::span samples = samples_.items();
    const float perSquareStep = 1 / (step * step + 1e-12f);
    glm::vec2 before = samples.front().position;
    float distance = 0;
    for (std::size_t i = 0; i <= steps; ++i) {
        const StrokePoint* const centre = &samples[2 * i];
        // A tent average that reaches one step to either side. The ends stay where they are.
        glm::vec2 position = centre->position;
        if (i > 0 && i < steps) {
            const glm::vec2 behind = centre[-2].position - position;
            const glm::vec2 ahead = centre[2].position - position;
            // A hairpin is as much an end as a bend. Smoothing would take the halo off its tip, so it gets
            // less. Only straight legs count, as a tangle should be smoothed.
            const float sharpness = std::max(glm::dot(behind, ahead), 0.0f) * perSquareStep;
            const float bluntness = 1 - sharpness * sharpness;
            position +=
                (behind + ahead + 2.0f * (centre[-1].position + centre[1].position) - 4.0f * position) *
                (bluntness * (1.0f / 9));
        }
        distance += glm::distance(std::exchange(before, position), position);
        nodes[i] = {position, centre->width, centre->brightness, distance};
    }
}

void Halo::cut(std::size_t steps, const Size& size, const Slack& slack) {
    const float squarePerWidth = size.radius * size.radius / size.thickness;
    const auto radiusAt = [&](std::size_t node) {
        return std::sqrt(std::max(nodes_.items()[node].width, 0.0f) * squarePerWidth +
                         size.least * size.least);
    };
    const auto bendsAt = [&](std::size_t node, float radius) {
        const Node* const here = &nodes_.items()[node];
        const float legs = (here->distance - here[-1].distance) * (here[1].distance - here->distance);
        const float dot = glm::dot(here->position - here[-1].position, here[1].position - here->position);
        // A turn moves the rim by the radius times the chord of its angle. Past a right angle any strip
        // folds.
        return dot <= 0 || 2 * (legs - dot) * radius * radius > slack.rim * slack.rim * legs;
    };

    pieces_.clear();
    std::size_t start = 0;
    float radius = radiusAt(0);
    for (std::size_t i = 0; i < steps && pieces_.size() + kCapsulesUnderMax + 2 <= kMostPieces; ++i) {
        const float next = radiusAt(i + 1);
        const StrokePoint& middle = samples_.items()[2 * i + 1];
        // A line of one step may be thin at both ends, and wide between them.
        const bool swells =
            steps == 1 && middle.width * squarePerWidth > (radius + slack.rim) * (radius + slack.rim);
        const auto [dimmer, brighter] =
            std::minmax(nodes_.items()[i].brightness, nodes_.items()[i + 1].brightness);
        const bool uneven =
            swells || std::abs(next - radius) > slack.rim || brighter - dimmer > slack.brightness * brighter;
        if (i > start && (uneven || bendsAt(i, radius))) addPiece(std::exchange(start, i), i, steps);
        radius = next;
        if (!uneven) continue;

        start = i + 1;
        // Capsules that do not add up would show as beads, so those come in smaller steps.
        addCapsules(i, steps, size.adds ? 1 : kCapsulesUnderMax);
    }
    if (start < steps) addPiece(start, steps, steps);
}

void Halo::addCapsules(std::size_t step, std::size_t steps, std::size_t count) {
    const Node from = nodes_.items()[step];
    const Node to = nodes_.items()[step + 1];
    const StrokePoint* const samples = &samples_.items()[2 * step];
    for (std::size_t i = 0; i < count; ++i) {
        const glm::vec2 ends = glm::vec2(i, i + 1) / static_cast<float>(count);
        pieces_.push({nodes_.size(), 2, (static_cast<float>(step) + ends) / static_cast<float>(steps)});
        // A capsule is all along as the line is at its middle, so it needs nodes of its own.
        const float middle = ends.x + ends.y;
        const StrokePoint look = middle < 1 ? between(samples[0], samples[1], middle)
                                            : between(samples[1], samples[2], middle - 1);
        for (const float end : {ends.x, ends.y}) {
            nodes_.push({glm::mix(from.position, to.position, end), look.width, look.brightness,
                         glm::mix(from.distance, to.distance, end)});
        }
    }
}

void Halo::addPiece(std::size_t first, std::size_t last, std::size_t steps) {
    pieces_.push({first, last - first + 1, glm::vec2(first, last) / static_cast<float>(steps)});
}

}  // namespace arclight
