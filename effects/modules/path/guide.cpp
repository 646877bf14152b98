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

    // A mark has the last leg that starts before its step does.
    constexpr std::size_t kMarksPerLeg = 2;
    marksPerPixel_ = static_cast<float>(kMarksPerLeg * ways_.size()) / std::max(length(), 1e-6f);
    marks_.resize(kMarksPerLeg * ways_.size() + 2);
    std::uint32_t leg = 0;
    for (std::size_t mark = 0; mark < marks_.size(); ++mark) {
        while (leg + 1 < ways_.size() && distances_[leg + 1] * marksPerPixel_ < static_cast<float>(mark))
            ++leg;
        marks_[mark] = leg;
    }
}

Guide::Place Guide::pastAnEnd(float distance) const {
    if (closed_) distance -= length() * std::floor(distance / length());
    if (distance >= 0 && distance < length()) return at(distance);
    return distance < 0 ? Place{points_.front(), 0} : Place{points_.back(), ways_.size() - 1};
}

std::size_t Guide::search(float distance) const {
    return static_cast<std::size_t>(std::ranges::upper_bound(distances_, distance) - distances_.begin()) - 1;
}

}  // namespace arclight
