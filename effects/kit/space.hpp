#pragma once

#include "gfx/base/bounds.hpp"

namespace arclight {

/// Where a layer's particles, its ribbon and the strikes in its trail stay once they have been born.
enum class Space {
    Canvas,  ///< They are left behind when the layer moves, and go along when a game moves the instance.
    Layer,   ///< They go along with the layer's transform, and its groups'.
    World,   ///< They are left behind when a game moves the instance, too.
};

/// Takes what has been left in a Space to where it now shows on the canvas.
struct SpaceView {
    /// It is taken away first. Two places that are both far out in a world then lose no more precision.
    glm::vec2 anchor{0};
    Transform toCanvas;

    /// The view from something that `transform` has put into the space.
    static SpaceView undoing(const Transform& transform) {
        return {transform.origin, Transform{transform.x, transform.y}.inverse()};
    }

    /// Extends a transform that leads into the space, so that it leads to the canvas.
    [[nodiscard]] Transform of(Transform toSpace) const {
        toSpace.origin -= anchor;
        return toCanvas * toSpace;
    }
    [[nodiscard]] Bounds of(const Bounds& bounds) const {
        return bounds.through({.origin = -anchor}).through(toCanvas);
    }
};

}  // namespace arclight
