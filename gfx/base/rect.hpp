#pragma once

#include <algorithm>

#include <glm/common.hpp>
#include <glm/vec2.hpp>

namespace arclight {

/// The pixels from `min` up to, but not including, `max`.
struct Rect {
    glm::ivec2 min{0};
    glm::ivec2 max{0};

    [[nodiscard]] glm::ivec2 size() const { return max - min; }
    [[nodiscard]] bool empty() const { return max.x <= min.x || max.y <= min.y; }

    [[nodiscard]] Rect unitedWith(const Rect& other) const {
        if (empty()) return other;
        if (other.empty()) return *this;
        return {{std::min(min.x, other.min.x), std::min(min.y, other.min.y)},
                {std::max(max.x, other.max.x), std::max(max.y, other.max.y)}};
    }

    [[nodiscard]] Rect within(const Rect& other) const {
        return {glm::max(min, other.min), glm::min(max, other.max)};
    }

    /// The pixels that the box from `low` to `high` touches. The box may lie far outside any picture.
    static Rect around(glm::vec2 low, glm::vec2 high) {
        constexpr float kFar = 1e9f;
        return {glm::clamp(glm::floor(low), -kFar, kFar), glm::clamp(glm::ceil(high), -kFar, kFar)};
    }

    bool operator==(const Rect&) const = default;
};

}  // namespace arclight
