#pragma once

#include <span>
#include <vector>

#include <glm/vec2.hpp>

#include "gfx/base/bounds.hpp"

namespace arclight {

/// A line for lightning to follow, measured so that it can be walked by distance.
class Guide {
public:
    /// These keep the guide's memory. A closed one comes back to its first point.
    void setStraight(std::span<const glm::vec2> points, bool closed);
    void setSpline(std::span<const glm::vec2> points, bool closed);

    [[nodiscard]] float length() const { return distances_.empty() ? 0 : distances_.back(); }
    [[nodiscard]] bool closed() const { return closed_; }

    [[nodiscard]] Bounds bounds() const {
        Bounds box;
        for (const glm::vec2 point : points_) box.add(point);
        return box;
    }

    /// A closed guide goes round; an open one stops at its ends.
    [[nodiscard]] glm::vec2 at(float distance) const;

    /// The unit normal of the stretch within `reach`, which turns a corner gradually.
    [[nodiscard]] glm::vec2 normalAt(float distance, float reach) const;

private:
    void measure(bool closed);

    std::vector<glm::vec2> points_;
    std::vector<float> distances_;
    bool closed_ = false;
};

}  // namespace arclight
