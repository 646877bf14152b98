#pragma once

#include <span>
#include <vector>

#include <glm/glm.hpp>

#include "effects/modules/lens/prescription.hpp"

namespace arclight {

/// A lens-flare ghost: an image of the iris, formed by light that has reflected off two surfaces. Each vector
/// holds the values for red, green and blue.
struct Ghost {
    std::size_t front = 0;  ///< The index of the surface where the light reflects second.
    std::size_t back = 0;   ///< The index of the surface where the light reflects first.
    /// The position along the flare's axis: 0 at the centre, and 1 at the light's own image.
    glm::vec3 offset{0};
    glm::vec3 radius{0};  ///< In focal lengths, at f/1. A negative one is upside down.
    glm::vec3 power{0};   ///< The ghost's fraction of the light, ignoring any that the front glass cuts off.
    /// How far off the axis the ghost's light enters the lens, in focal lengths per radian of the light's
    /// angle.
    float pupil = 0;
};

/// Finds a lens's ghosts with the paraxial matrices of Lee and Eisemann, "Practical real-time lens-flare
/// rendering" (2013). The iris is the first flat surface with air on both sides. As in that paper, light that
/// would cross the iris three times is left out. Throws InputError if there is no iris, or the lens brings no
/// light to a focus.
std::vector<Ghost> ghostsOf(std::span<const LensSurface> lens);

}  // namespace arclight
