#pragma once

#include <glm/vec2.hpp>

namespace arclight {

/// A shape that a sprite shows in place of its art, as a distance field. The art is then its ramp, as
/// rampTexture makes it. Lengths are in the figure's own pixels.
///
/// shaders/geometry/figure.frag reads this as four vectors, so it is all floats.
struct Figure {
    enum Form { kCircle, kArc, kLine, kBox, kStar };

    float form = kCircle;
    float radius = 0;
    float width = -1;  ///< Of its outline, which is then all of it. Negative is solid.
    float softness = 0;

    glm::vec2 extent{0};  ///< From its centre to the sprite's edges.
    float span =
        1;  ///< An arc's half angle; a box's half height, or a star's inner radius, as a part of the radius.
    float spikes = 5;

    float unevenness = 0;  ///< Of the spikes.
    float glow = 0;
    float glowSize = 1;
    float rampRunsAlong = 0;  ///< 1 along it or around it; 0 outwards.

    float erosion = 0;
    float grain = 1;
    float seed = 0;  ///< A whole number.
    float unused = 0;
};

}  // namespace arclight
