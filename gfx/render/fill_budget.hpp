#pragma once

#include "gfx/frame/frame.hpp"

namespace arclight {

/// Counts the pixels that a frame is about to draw, overdraw included, against limits::kWorkSteps. It
/// measures areas and not time, so a preset is refused on every machine or on none.
class FillBudget {
public:
    /// Makes a budget that counts nothing and never refuses. A game would rather have a slow frame than none.
    FillBudget() = default;
    /// Makes the budget for a picture of `size`, and at once charges it for the frame's draw lists and
    /// shaders.
    FillBudget(const Frame& frame, glm::ivec2 size);

    /// Charges for what `list` covers, and throws InputError past the limit. `canvas` is the size of the
    /// list's target, in canvas pixels.
    void spend(const DrawList& list, glm::vec2 canvas);

private:
    void spend(double area);

    double stepsPerArea_ = 0;  ///< The steps charged for each square canvas pixel.
    double left_ = limits::kWorkSteps;
};

}  // namespace arclight
