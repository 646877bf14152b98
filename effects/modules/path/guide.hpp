#pragma once

#include <span>
#include <vector>

#include <glm/vec2.hpp>

#include "gfx/base/bounds.hpp"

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

    /// The point at `distance` along the guide. A closed guide wraps round, and an open one stops at its
    /// ends.
    [[nodiscard]] glm::vec2 at(float distance) const;

    /// The unit normal of the chord from `distance - reach` to `distance + reach`. It turns gradually round a
    /// corner.
    [[nodiscard]] glm::vec2 normalAt(float distance, float reach) const;

private:
    void measure(bool closed);

    std::vector<glm::vec2> points_;
    std::vector<float> distances_;
    bool closed_ = false;
};

}  // namespace arclight
