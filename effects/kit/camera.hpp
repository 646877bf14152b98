#pragma once

#include <span>

#include <glm/mat3x3.hpp>

#include "effects/kit/params/params.hpp"
#include "gfx/frame/draw_list.hpp"

namespace arclight {

/// The settings of a camera that orbits the origin. With no yaw or pitch, x is right, y down and z away.
struct Orbit {
    glm::vec2 position = kDefaultCanvas / 2.0f;
    float yaw = 0;
    float pitch = 0;
    float distance = 1000;
    float fov = 40;
};

Params<Orbit> orbitParams() noexcept;
const ParamTable<Orbit>& orbitTable() noexcept;

/// The indexes of these rows, counted from the camera's first row.
constexpr std::size_t kYawRow = 1;
constexpr std::size_t kPitchRow = 2;
constexpr std::size_t kDistanceRow = 3;

/// Reads the camera from an effect's parameters. `first` is the row that has Role::Camera.
Orbit orbitIn(const Record& params, std::size_t first);

/// Projects an effect's 3D points onto the canvas.
class Camera {
public:
    Camera(const Orbit& orbit, glm::vec2 canvas);

    /// Adds the parts of a 3D line that lie in front of the camera, with their width scaled by perspective.
    /// `taper` is the fraction of its width that the line has lost by its end. It overwrites `line`.
    ///
    /// The line is widened on the canvas, after projection, so every segment faces the camera. A width from a
    /// cross product with the view ray would vanish for a segment that points along that ray.
    void addLine(std::span<glm::vec3> line, const StrokeLook& look, float taper, DrawList& out) const;

    [[nodiscard]] std::optional<glm::vec2> project(glm::vec3 point) const;

    [[nodiscard]] float magnificationAt(glm::vec3 point) const { return focalLength_ / toView(point).z; }

    /// The 3D point that appears at a canvas position, at the same depth as `reference`.
    [[nodiscard]] glm::vec3 unproject(glm::vec2 position, glm::vec3 reference = glm::vec3(0)) const;

private:
    [[nodiscard]] glm::vec3 toView(glm::vec3 point) const {
        return rotation_ * point + glm::vec3(0, 0, distance_);
    }

    glm::mat3 rotation_;
    glm::vec2 centre_;
    float distance_;
    float focalLength_;
};

}  // namespace arclight
