#pragma once

#include <span>

#include <glm/mat3x3.hpp>

#include "effects/kit/params/params.hpp"
#include "gfx/frame/draw_list.hpp"

namespace arclight {

/// A view of the origin. Unturned, x is right, y down and z away.
struct Orbit {
    glm::vec2 position = kDefaultCanvas / 2.0f;
    float yaw = 0;
    float pitch = 0;
    float distance = 1000;
    float fov = 40;
};

Params<Orbit> orbitParams() noexcept;
const ParamTable<Orbit>& orbitTable() noexcept;

/// How many rows after the camera's first these two come.
constexpr std::size_t kYawRow = 1;
constexpr std::size_t kPitchRow = 2;
constexpr std::size_t kDistanceRow = 3;

/// From the parameters of an effect whose row `first` has Role::Camera.
Orbit orbitIn(const Record& params, std::size_t first);

/// Projects an effect's 3D points onto the canvas.
class Camera {
public:
    Camera(const Orbit& orbit, glm::vec2 canvas);

    /// Adds the parts of a 3D line that lie ahead, as wide as they look at their depth.
    /// It loses the part `taper` of its width by its end.
    ///
    /// Widening on the canvas, after projection, faces every segment to the camera. Unlike a cross
    /// product with the view ray, it does not vanish for a segment that points along that ray.
    void addLine(std::span<const glm::vec3> line, const StrokeLook& look, float taper, DrawList& out) const;

    [[nodiscard]] std::optional<glm::vec2> project(glm::vec3 point) const;

    [[nodiscard]] float magnificationAt(glm::vec3 point) const { return focalLength_ / toView(point).z; }

    /// The point under a canvas position, as far away as `reference`.
    [[nodiscard]] glm::vec3 unproject(glm::vec2 position, glm::vec3 reference = glm::vec3(0)) const;

private:
    [[nodiscard]] glm::vec3 toView(glm::vec3 point) const;

    glm::mat3 rotation_;
    glm::vec2 centre_;
    float distance_;
    float focalLength_;
};

}  // namespace arclight
