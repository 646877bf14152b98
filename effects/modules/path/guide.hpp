#pragma once

#include <cstdint>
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

    struct Place {
        glm::vec2 point;
        std::size_t leg;  ///< The index of the point at which its leg starts.
    };

    /// The place at `distance` along the guide. A closed guide wraps round, and an open one stops at its
    /// ends.
    [[nodiscard]] Place at(float distance) const {
        if (distance < 0 || !(distance < length())) return pastAnEnd(distance);
        const auto mark = static_cast<std::size_t>(distance * marksPerPixel_);
        std::size_t leg = marks_[mark];
        if (marks_[mark + 1] > leg + 1) leg = search(distance);
        leg += distance >= distances_[leg + 1] ? 1U : 0U;
        return {points_[leg] + ways_[leg] * (distance - distances_[leg]), leg};
    }

    /// The unit normal of the chord from `distance - reach` to `distance + reach`. It turns gradually round a
    /// corner.
    [[nodiscard]] glm::vec2 normalAt(float distance, float reach) const {
        if (ways_.size() == 1) return perpendicular(ways_.front());
        return perpendicular(directionOf(at(distance + reach).point - at(distance - reach).point));
    }

private:
    void measure(bool closed);
    [[nodiscard]] Place pastAnEnd(float distance) const;
    [[nodiscard]] std::size_t search(float distance) const;

    std::vector<glm::vec2> points_;
    std::vector<float> distances_;
    std::vector<glm::vec2> ways_;  ///< The direction of each leg.
    /// The leg at each of many even steps along the guide. Most steps hold at most one corner, so a place is
    /// found with no search.
    std::vector<std::uint32_t> marks_;
    float marksPerPixel_ = 0;
    bool closed_ = false;
};

}  // namespace arclight
