#include "gfx/mesh/stance.hpp"

namespace arclight {
namespace {

/// Splits a transform into a stretch, and a transform that keeps angles and comes after it.
std::pair<Transform, Transform> withoutStretch(const Transform& transform) {
    const float scale = transform.scale();
    const glm::vec2 square = perpendicular(transform.x) * (transform.determinant() < 0 ? -1.0f : 1.0f);
    if (glm::distance(transform.y, square) < 1e-3f * scale) return {{}, transform};
    return {{transform.x / scale, transform.y / scale},
            Transform{.origin = transform.origin} * Transform::scaling(scale)};
}

glm::vec3 unitOr(glm::vec3 vector, glm::vec3 fallback) {
    const float length = glm::length(vector);
    return length > 1e-6f ? vector / length : fallback;
}

/// Of two directions at right angles, which turn a plane about `axis` to face the eye: the one that is to the
/// right if `axis` is upwards.
glm::vec3 besideAxis(glm::vec3 axis, glm::vec3 point, const Eye& eye) {
    const glm::vec3 sight = eye.orthographic ? eye.forward : unitOr(point - eye.position, eye.forward);
    const float handedness = glm::dot(glm::cross(eye.forward, eye.up), eye.right) < 0 ? -1 : 1;
    return unitOr(glm::cross(sight, axis) * handedness, eye.right);
}

}  // namespace

Footing footingIn2d(const Transform& placement, const Transform& camera, glm::vec2 viewport) {
    const auto [stretch, toPixels] = withoutStretch(camera * placement);
    const Transform toWorld = stretch == Transform{} ? placement : placement * stretch.inverse();
    // A thin line is drawn a few pixels wide.
    const Bounds view = Bounds{{0, 0}, viewport}.grown(4).through(toPixels.inverse());
    return {stretch,
            {{toWorld.origin, 0}, {toWorld.x, 0}, {toWorld.y, 0}},
            {.fromCanvas = stretch, .area = view, .pixel = 1 / toPixels.scale()}};
}

Footing footingIn3d(const Transform& placement, const Stance& stance, const Eye& eye) {
    Transform toPlane{{stance.scale.x, 0}, {0, stance.scale.y}};
    glm::vec3 right = eye.right;
    glm::vec3 up = eye.up;
    glm::vec3 middle = stance.position;
    float widening = 1;
    if (stance.kind == Stance::Kind::Upright) {
        up = glm::normalize(stance.up);
        right = besideAxis(up, middle, eye);
    } else if (stance.kind == Stance::Kind::Flat) {
        right = glm::normalize(stance.right);
        up = glm::normalize(stance.up);
    } else if (stance.kind == Stance::Kind::Beam) {
        middle = (stance.position + stance.end) / 2.0f;
        right = unitOr(stance.end - stance.position, eye.right);
        up = -besideAxis(right, middle, eye);
        // A beam of no length still needs a transform that has an inverse.
        const float length = glm::distance(stance.pivot, stance.tip);
        const float along = std::max(glm::distance(stance.position, stance.end) / length, 1e-5f);
        const glm::vec2 way = (stance.tip - stance.pivot) / length;
        const float across = stance.scale.y != 0 ? stance.scale.y : along;
        toPlane = Transform{{along, 0}, {0, across}} * Transform{{way.x, -way.y}, {way.y, way.x}};
        // A stretch widens lines by the mean of its two scales, but a longer beam must not be a fatter one.
        widening = std::sqrt(std::abs(across) / along);
    }
    const auto [stretch, rest] = withoutStretch(toPlane * Transform{.origin = -stance.pivot} * placement);
    const Plane upright{stance.position, right, -up};

    // Depth runs along the line of sight, so that the picture stays as it was drawn. A flat canvas is seen
    // from any side, so there it runs through the ground.
    glm::vec4 viewer = eye.orthographic ? glm::vec4(-eye.forward, 0) : glm::vec4(eye.position, 1);
    if (stance.kind == Stance::Kind::Flat) {
        const glm::vec3 normal = glm::cross(right, up);
        viewer = {glm::dot(normal, glm::vec3(viewer) - middle * viewer.w) < 0 ? -normal : normal, 0};
    }
    // An effect at the eye gets no more detail than one that is a hundred of its own pixels away.
    const float distance = eye.orthographic ? 1
                                            : std::max(std::abs(glm::dot(middle - eye.position, eye.forward)),
                                                       100 * rest.scale());
    return {
        stretch,
        {upright.of(rest.origin), upright.ofOffset(rest.x), upright.ofOffset(rest.y), rest.scale(), viewer},
        {.fromCanvas = stretch, .pixel = eye.pixel * distance / rest.scale()},
        widening};
}

}  // namespace arclight
