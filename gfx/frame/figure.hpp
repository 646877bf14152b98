#pragma once

#include <glm/vec2.hpp>

namespace arclight {

/// A shape that a sprite draws from a distance field. The sprite's art is then the shape's colour ramp, as
/// rampTexture makes it. Lengths are in the figure's own pixels.
///
/// shaders/geometry/figure.frag reads this struct as four vectors, so every member is a float.
struct Figure {
    enum Form { kCircle, kArc, kLine, kBox, kStar };

    float form = kCircle;
    float radius = 0;
    /// If 0 or more, only an outline of this width is drawn. Negative gives a solid shape.
    float width = -1;
    float softness = 0;

    glm::vec2 extent{0};  ///< The distance from the figure's centre to the sprite's edges.
    /// An arc's half angle in radians. For a box it is the half height, and for a star the inner radius, each
    /// as a fraction of `radius`.
    float span = 1;
    float spikes = 5;

    float unevenness = 0;  ///< How much a star's spikes vary in length.
    float glow = 0;
    float glowSize = 1;
    float rampRunsAlong = 0;  ///< 1 if the ramp runs along or around the shape, and 0 if it runs outwards.

    float erosion = 0;
    float grain = 1;
    float seed = 0;  ///< A whole number.
    float unused = 0;
};

}  // namespace arclight
