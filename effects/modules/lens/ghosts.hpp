#pragma once

#include <span>
#include <vector>

#include <glm/glm.hpp>

#include "effects/modules/lens/prescription.hpp"

namespace arclight {

/// An image of the iris, from light that two surfaces have reflected. Each vector has red, green and blue.
struct Ghost {
    std::size_t front = 0;  ///< The surface that reflects it second.
    std::size_t back = 0;
    glm::vec3 offset{0};  ///< Its place on the axis: 1 is at the light's own image, and 0 at the centre.
    glm::vec3 radius{0};  ///< In focal lengths, at f/1. A negative one is upside down.
    glm::vec3 power{0};   ///< The part of the light that it holds, as if the front glass cut none off.
    float pupil = 0;      ///< How far from the axis its light enters, in focal lengths for each radian.
};

/// By the paraxial matrices of Lee and Eisemann, "Practical real-time lens-flare rendering" (2013). The iris
/// is the first flat surface with air on both sides. As in that paper, light that would cross it three times
/// is left out. Throws InputError if there is no iris, or the lens brings no light to a focus.
std::vector<Ghost> ghostsOf(std::span<const LensSurface> lens);

}  // namespace arclight
