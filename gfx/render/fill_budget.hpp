#pragma once

#include "gfx/frame/frame.hpp"

namespace arclight {

/// Counts the pixels that a frame is about to cover, however often each is drawn over, against the limit on
/// work. It goes by sizes and not by time, so a preset is refused on every machine or on none.
class FillBudget {
public:
    /// One that never refuses, and counts nothing. A game would rather have a slow frame than none.
    FillBudget() = default;
    /// For a picture of that size. It spends at once what the frame's own lists and shaders will cover.
    FillBudget(const Frame& frame, glm::ivec2 size);

    /// Throws InputError past the limit. `canvas` is the extent of the list's target.
    void spend(const DrawList& list, glm::vec2 canvas);

private:
    void spend(double area);

    double stepsPerArea_ = 0;  ///< For each square canvas pixel.
    double left_ = limits::kWorkSteps;
};

}  // namespace arclight
