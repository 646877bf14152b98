#pragma once

#include "gfx/frame/draw_list.hpp"

namespace arclight {

/// The lines that other layers can follow on a picture or a ribbon.
struct Edges {
    /// What a follower needs to keep its phase while the line changes from one frame to the next.
    struct Measure {
        /// The line's mean length over all frames, before any transform. 0 if it has no usual length.
        float usualLength = 0;
        float scale = 1;  ///< By how much transforms have enlarged it since.
    };

    /// Each stroke is one line, and a closed one ends where it began. A point's brightness says how much of
    /// the layer shows there. The occluders are the pictures that the lines run round.
    DrawList lines;
    std::vector<Measure> measures;  ///< By stroke.

    void clear() {
        lines.clear();
        measures.clear();
    }
};

}  // namespace arclight
