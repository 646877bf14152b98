#pragma once

#include <array>
#include <span>
#include <vector>

#include <glm/vec2.hpp>

#include "gfx/base/bounds.hpp"
#include "gfx/base/plane_math.hpp"

namespace arclight {

/// A line for lightning to follow, measured so that it can be walked by distance.
class Guide {
public:
    /// Both setters reuse the guide's memory. A closed guide returns to its first point.
    void setStraight(std::span<const glm::vec2> points, bool closed);
    void setSpline(std::span<const glm::vec2> points, bool closed);

    [[nodiscard]] float length() const { return distances_.empty() ? 0 : distances_.back(); }
    [[nodiscard]] bool closed() const { return closed_; }

    [[nodiscard]] Bounds bounds() const {
        Bounds box;
        for (const glm::vec2 point : points_) box.add(point);
        return box;
    }

    /// Finds places on a guide. It searches from the last one, so it is quick for places that are close
    /// together.
    class Walker {
    public:
        explicit Walker(const Guide& guide) : guide_(guide) {}

        /// The point at `distance` along the guide. A closed guide wraps round, and an open one stops at its
        /// ends.
        glm::vec2 at(float distance) { return find(distance, next_[0]); }
        /// The index of the point at which the leg starts that `at` last found.
        [[nodiscard]] std::size_t leg() const { return next_[0] - 1; }
        /// The unit normal of the chord from `distance - reach` to `distance + reach`. It turns gradually
        /// round a corner.
        glm::vec2 normalAt(float distance, float reach) {
            if (guide_.ways_.size() == 1) return perpendicular(guide_.ways_.front());
            return perpendicular(
                directionOf(find(distance + reach, next_[1]) - find(distance - reach, next_[2])));
        }

    private:
        /// `next` is the index of the first point past the last place.
        glm::vec2 find(float distance, std::size_t& next) const {
            const float start = guide_.distances_[next - 1];
            if (distance < start || distance >= guide_.distances_[next]) return search(distance, next);
            return guide_.points_[next - 1] + guide_.ways_[next - 1] * (distance - start);
        }
        glm::vec2 search(float distance, std::size_t& next) const;

        const Guide& guide_;
        std::array<std::size_t, 3> next_{1, 1, 1};
    };

private:
    void measure(bool closed);

    std::vector<glm::vec2> points_;
    std::vector<float> distances_;
    std::vector<glm::vec2> ways_;  ///< The direction of each leg.
    bool closed_ = false;
};

}  // namespace arclight
