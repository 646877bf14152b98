#include "effects/modules/path/guide.hpp"

#include <algorithm>

#include <glm/common.hpp>

#include "gfx/base/plane_math.hpp"

namespace arclight {

void Guide::setStraight(std::span<const glm::vec2> points, bool closed) {
    points_.assign(points.begin(), points.end());
    measure(closed);
}

// Catmull-Rom, with tangents scaled to each span, so that uneven points make no loop or overshoot.
void Guide::setSpline(std::span<const glm::vec2> points, bool closed) {
    constexpr int kSteps = 24;
    const std::ptrdiff_t count = std::ssize(points);
    const auto point = [&](std::ptrdiff_t i) {
        return points[static_cast<std::size_t>(closed ? (i + count) % count
                                                      : std::clamp<std::ptrdiff_t>(i, 0, count - 1))];
    };
    const auto tangent = [&](std::ptrdiff_t i) {
        const glm::vec2 sum =
            directionOf(point(i) - point(i - 1), {0, 0}) + directionOf(point(i + 1) - point(i), {0, 0});
        return directionOf(sum, {0, 0});
    };

    points_.clear();
    for (std::ptrdiff_t i = 0; i < (closed ? count : count - 1); ++i) {
        const float span = glm::distance(point(i), point(i + 1));
        const glm::vec2 leaving = tangent(i) * span;
        const glm::vec2 arriving = tangent(i + 1) * span;
        for (int step = 0; step < kSteps; ++step) {
            const float t = static_cast<float>(step) / kSteps;
            points_.push_back(glm::mix(point(i), point(i + 1), t * t * (3 - 2 * t)) +
                              t * (1 - t) * (leaving * (1 - t) - arriving * t));
        }
    }
    if (!closed && count > 0) points_.push_back(points.back());
    measure(closed);
}

void Guide::measure(bool closed) {
    closed_ = closed;
    if (closed && !points_.empty()) points_.push_back(points_.front());
    distances_.assign(points_.size(), 0);
    ways_.clear();
    for (std::size_t i = 1; i < points_.size(); ++i) {
        distances_[i] = distances_[i - 1] + glm::distance(points_[i - 1], points_[i]);
        ways_.push_back(directionOf(points_[i] - points_[i - 1]));
    }
}

glm::vec2 Guide::Walker::search(float distance, std::size_t& next) const {
    const std::vector<float>& distances = guide_.distances_;
    const float length = distances.back();
    if (guide_.closed_ && (distance < 0 || distance >= length))
        distance -= length * std::floor(distance / length);
    if (distance < 0) return guide_.points_.front();
    if (!(distance < length)) return guide_.points_.back();

    // It has mostly gone on by a leg or two.
    for (int leg = 0; leg < 2 && distance >= distances[next]; ++leg) ++next;
    if (distance < distances[next - 1] || distance >= distances[next])
        next = static_cast<std::size_t>(std::ranges::upper_bound(distances, distance) - distances.begin());
    return guide_.points_[next - 1] + guide_.ways_[next - 1] * (distance - distances[next - 1]);
}

}  // namespace arclight
