#include "gfx/image/primaries.hpp"

#include <glm/matrix.hpp>

#include "gfx/base/error.hpp"

namespace arclight {
namespace {

/// Gives Bradford's cone responses, scaled so that white gives 1 in each. That is how ICC adapts one white to
/// another.
glm::dmat3 toCones(const Primaries& primaries) {
    const glm::dmat3 bradford(0.8951, -0.7502, 0.0389, 0.2664, 1.7135, -0.0685, -0.1614, 0.0367, 1.0296);
    const auto cones = [&](glm::dvec2 xy) { return bradford * glm::dvec3(xy, 1 - xy.x - xy.y); };
    const glm::dvec3 white = cones(primaries[3]);
    const glm::dmat3 corners(cones(primaries[0]) / white, cones(primaries[1]) / white,
                             cones(primaries[2]) / white);
    const glm::dvec3 shares = glm::inverse(corners) * glm::dvec3(1);
    return {corners[0] * shares.r, corners[1] * shares.g, corners[2] * shares.b};
}

}  // namespace

glm::mat3 matrixToSrgb(const Primaries& given) {
    const glm::mat3 matrix = glm::inverse(toCones(kSrgbPrimaries)) * toCones(given);
    if (!std::isfinite(glm::determinant(matrix))) throw InputError("its colour primaries are damaged");
    return matrix;
}

}  // namespace arclight
