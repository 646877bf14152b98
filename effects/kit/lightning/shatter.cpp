#include "effects/kit/lightning/shatter.hpp"

#include <algorithm>
#include <utility>
#include <vector>

#include "effects/kit/scratch.hpp"
#include "gfx/base/plane_math.hpp"

namespace arclight {
namespace {

float shardLength(float thickness) {
    return 12 + 4 * thickness;
}

/// A stroke, to be read by the distance along it.
class MeasuredLine {
public:
    void measure(std::span<const StrokePoint> points) {
        points_ = points;
        distances_.assign(1, 0);
        for (std::size_t i = 1; i < points.size(); ++i)
            distances_.push_back(distances_.back() +
                                 glm::distance(points[i - 1].position, points[i].position));
    }

    [[nodiscard]] float length() const { return distances_.back(); }

    /// Adds the part between two distances as a stroke.
    std::span<StrokePoint> addPart(const StrokeLook& look, float start, float end, DrawList& out) const {
        const std::size_t first = indexPast(start);
        const std::size_t last = indexPast(end);
        const std::span part = out.addStroke(look.part(start / length(), end / length()), last - first + 2);
        std::ranges::copy(points_.subspan(first, last - first), part.begin() + 1);
        part.front() = pointAt(start, first);
        part.back() = pointAt(end, last);
        return part;
    }

private:
    [[nodiscard]] std::size_t indexPast(float distance) const {
        return static_cast<std::size_t>(
            std::upper_bound(distances_.begin() + 1, distances_.end() - 1, distance) - distances_.begin());
    }

    [[nodiscard]] StrokePoint pointAt(float distance, std::size_t next) const {
        const float leg = std::max(distances_[next] - distances_[next - 1], 1e-6f);
        return between(points_[next - 1], points_[next],
                       std::min((distance - distances_[next - 1]) / leg, 1.0f));
    }

    std::span<const StrokePoint> points_;
    std::vector<float> distances_;
};

/// How far a shard has gone, for its own random number from 0 to 1.
float goneAt(float progress, float haste) {
    return progress * (1 + 0.8f * haste);
}

/// The part of its length that a shard has lost, and the part of its width that it still has.
float lengthLostAt(float gone) {
    return gone * (1.5f - 0.6f * gone);
}
float widthLeftAt(float gone) {
    return 1 - gone * std::sqrt(gone);
}

/// The part of a line's light that its shards still give, on average.
float lightLeftAt(float progress) {
    constexpr int kSamples = 4;
    float sum = 0;
    for (int i = 0; i < kSamples; ++i) {
        const float gone = std::min(goneAt(progress, (static_cast<float>(i) + 0.5f) / kSamples), 1.0f);
        sum += (1 - lengthLostAt(gone)) * widthLeftAt(gone);
    }
    return sum / kSamples;
}

void addShards(const MeasuredLine& line, const StrokeLook& look, float progress, float thickness,
               const Random& random, DrawList& out) {
    // Cuts are counted from the start, so a writhing stroke keeps its shards.
    const Random cuts = random.fork("cuts");
    float end = 0;
    for (int index = 0; end < line.length(); ++index) {
        const float nudged = static_cast<float>(index + 1) + 0.35f * cuts.fork(index + 1).signedUnit();
        const float start = std::exchange(end, std::min(nudged * shardLength(thickness), line.length()));
        Random own = random.fork(index);
        const float gone = goneAt(progress, own.unit());
        if (gone >= 1) continue;
        const float trimmed = (end - start) / 2 * lengthLostAt(gone);
        const std::span shard =
            line.addPart(look, start + trimmed, std::max(end - trimmed, start + trimmed), out);

        const glm::vec2 middle = (shard.front().position + shard.back().position) / 2.0f;
        const glm::vec2 aside = perpendicular(directionOf(shard.back().position - shard.front().position));
        const glm::vec2 drift = aside * (own.signedUnit() * gone * shardLength(thickness) * 0.6f);
        const glm::vec2 turn = heading(own.signedUnit() * gone * 0.7f);
        for (StrokePoint& point : shard) {
            const glm::vec2 offset = point.position - middle;
            point.position = middle + drift + (offset * turn.x + perpendicular(offset) * turn.y);
            point.width *= widthLeftAt(gone);
        }
    }
}

}  // namespace

float shardDrift(float thickness) {
    return shardLength(thickness);
}

// Shards that are too small to tell apart only dim their line.
void shatter(std::size_t first, float progress, float thickness, const Random& random, DrawList& out) {
    if (shardLength(thickness) < out.finestForPen()) return out.weighStrokes(first, lightLeftAt(progress));
    const Scratch<std::pair<DrawList, MeasuredLine>> scratch;
    auto& [whole, line] = *scratch;
    whole.clear();
    for (const Stroke& stroke : out.strokes().subspan(first))
        std::ranges::copy(out.points(stroke), whole.addStroke(stroke.look, stroke.count).begin());
    out.dropStrokes(first);
    for (std::size_t i = 0; i < whole.strokes().size(); ++i) {
        line.measure(whole.points(whole.strokes()[i]));
        addShards(line, whole.strokes()[i].look, progress, thickness, random.fork(i), out);
    }
}

}  // namespace arclight
