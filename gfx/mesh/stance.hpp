#pragma once

#include "gfx/base/bounds.hpp"
#include "gfx/mesh/mesh.hpp"

// Works out where an effect's canvas stands in a game's 2D or 3D world.
namespace arclight {

/// A game's 3D camera. Its three directions are unit vectors, and may be of either handedness.
struct Eye {
    glm::vec3 position{0};
    glm::vec3 right{1, 0, 0};
    glm::vec3 up{0, 1, 0};
    glm::vec3 forward{0, 0, -1};
    bool orthographic = false;
    float pixel = 0;  ///< The size of a screen's pixel in the world; in perspective, at a distance of 1.
};

/// How a flat effect stands in a 3D world. arclight_stance explains the members.
struct Stance {
    enum class Kind { Facing, Upright, Flat, Beam };

    Kind kind = Kind::Facing;
    glm::vec2 pivot{0};
    glm::vec3 position{0};
    glm::vec2 scale{1};
    glm::vec3 up{0, 1, 0};
    glm::vec3 right{1, 0, 0};
    glm::vec2 tip{0};
    glm::vec3 end{0};
};

/// How a canvas goes into a mesh: through `stretch`, and then onto `plane`.
///
/// A line keeps an even width when its canvas is stretched, as it does in our own renderer. So any stretch
/// comes before the line is widened, and the plane only turns and scales. Usually there is none.
struct Footing {
    Transform stretch;
    Plane plane;
    /// The area that is in view, and the size of a pixel, after the stretch. Its `fromCanvas` is `stretch`.
    VisibleArea visible;
    float widening = 1;  ///< Multiplies the width of lines after a stretch.
};

/// `placement` maps the canvas to a 2D world, and `camera` that to the pixels of a viewport.
Footing footingIn2d(const Transform& placement, const Transform& camera, glm::vec2 viewport);

/// `placement` maps the canvas to the coordinates of the stance's `pivot` and `tip`.
Footing footingIn3d(const Transform& placement, const Stance& stance, const Eye& eye);

}  // namespace arclight
