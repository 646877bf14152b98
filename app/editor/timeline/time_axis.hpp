#pragma once

#include <algorithm>
#include <cmath>

#include "app/editor/widgets/widgets.hpp"
#include "effects/kit/time/time.hpp"

namespace arclight::editor {

/// Maps real ticks to the screen.
struct TimeAxis {
    float left = 0;
    float width = 1;
    double first = 0;  ///< `first` and `last` are the ticks at the left and right edges.
    double last = 1;

    [[nodiscard]] float right() const { return left + width; }
    [[nodiscard]] float pixelsPerTick() const { return width / static_cast<float>(last - first); }

    [[nodiscard]] float x(Tick tick) const { return xOf(static_cast<double>(tick)); }
    [[nodiscard]] float xOf(double time) const {
        const double part = (time - first) / (last - first);
        return left + width * static_cast<float>(std::clamp(part, -1.0, 2.0));
    }

    /// The tick at that place on the screen, which may lie beyond either edge.
    [[nodiscard]] double exactlyAt(float place) const {
        return std::lerp(first, last, (place - left) / width);
    }

    [[nodiscard]] double exactlyUnderPointer() const {
        return std::lerp(first, last, std::clamp((pointerPosition().x - left) / width, 0.0f, 1.0f));
    }
    [[nodiscard]] Tick underPointer() const { return std::llround(exactlyUnderPointer()); }
    [[nodiscard]] bool nearPointer(Tick tick) const {
        return std::abs(x(tick) - pointerPosition().x) < em(0.45f);
    }
};

}  // namespace arclight::editor
