#pragma once

#include "effects/kit/outline.hpp"
#include "effects/modules/image/flipbook.hpp"

namespace arclight {

/// The outlines of all a flipbook's frames, for lightning and particles to follow.
struct Silhouettes {
    /// Vector art is traced as if it were shown at `scale`.
    Silhouettes(const Flipbook& book, float scale);

    /// By frame, and then longest first. They are closed, run clockwise, and are in texels from the centre of
    /// their cell. Holes and specks are left out. The longest starts at the same part of the figure in every
    /// frame, so that what lies on it stays in place.
    std::vector<std::vector<Contour>> outlines;
    /// The mean length of the longest outlines, of the second longest, and so on.
    std::vector<float> usualLengths;
};

}  // namespace arclight
