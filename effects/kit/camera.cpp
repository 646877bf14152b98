#include "effects/kit/camera.hpp"

#include "gfx/base/plane_math.hpp"

namespace arclight {
namespace {

/// Lines are cut where they come near enough to be magnified this much.
constexpr float kMostMagnification = 16;

glm::mat3 rotationOf(const Orbit& orbit) {
    const glm::vec2 yaw = heading(toRadians(orbit.yaw));
    const glm::vec2 pitch = heading(toRadians(orbit.pitch));
    return glm::mat3({1, 0, 0}, {0, pitch.x, pitch.y}, {0, -pitch.y, pitch.x}) *
           glm::mat3({yaw.x, 0, yaw.y}, {0, 1, 0}, {-yaw.y, 0, yaw.x});
}

}  // namespace

Params<Orbit> orbitParams() noexcept {
    return group(
        "Camera",
        point("position", &Orbit::position, "Where the origin of its 3D points appears on the canvas")
            .role(Role::Camera),
        number("yaw", &Orbit::yaw, "Orbits sideways; at 90 the x axis points away")
            .unit("°")
            .slider(-180, 180),
        number("pitch", &Orbit::pitch, "Orbits upwards, to look down").unit("°").slider(-90, 90),
        number("distance", &Orbit::distance, "From the camera to the origin")
            .unit("px")
            .range(1, limits::kCoordinate)
            .slider(200, 3000),
        number("fov", &Orbit::fov, "The view's angle from top to bottom")
            .label("Field of view")
            .unit("°")
            .range(1, 170)
            .slider(10, 120));
}

const ParamTable<Orbit>& orbitTable() noexcept {
    static const ParamTable<Orbit> table(orbitParams());
    return table;
}

Orbit orbitIn(const Record& params, std::size_t first) {
    Orbit orbit;
    for (std::size_t row = 0; row < orbitTable().schema().size(); ++row)
        orbitTable().write(orbit, {row}, params.values[first + row]);
    return orbit;
}

Camera::Camera(const Orbit& orbit, glm::vec2 canvas)
    : rotation_(rotationOf(orbit)),
      centre_(orbit.position),
      distance_(orbit.distance),
      focalLength_(canvas.y / 2 / std::tan(toRadians(orbit.fov) / 2)) {}

std::optional<glm::vec2> Camera::project(glm::vec3 point) const {
    const glm::vec3 view = toView(point);
    if (view.z <= focalLength_ / kMostMagnification) return std::nullopt;
    return centre_ + glm::vec2(view) * focalLength_ / view.z;
}

glm::vec3 Camera::unproject(glm::vec2 position, glm::vec3 reference) const {
    const float depth = toView(reference).z;
    return glm::vec3((position - centre_) * depth / focalLength_, depth - distance_) * rotation_;
}

void Camera::addLine(std::span<glm::vec3> line, const StrokeLook& look, float taper, DrawList& out) const {
    const float nearest = focalLength_ / kMostMagnification;
    std::ranges::transform(line, line.begin(),
                           [camera = *this](glm::vec3 point) { return camera.toView(point); });
    const float step = 1 / static_cast<float>(line.size() - 1);
    const auto isAhead = [&](const glm::vec3& point) { return point.z > nearest; };
    const auto cut = [&](glm::vec3 ahead, glm::vec3 behind) {
        glm::vec3 point = ahead + (behind - ahead) * ((ahead.z - nearest) / (ahead.z - behind.z));
        point.z = nearest;
        return point;
    };

    // Depths are scaled as lengths at the origin are.
    StrokeLook deep = look;
    for (std::size_t i = 0; i < deep.depths.size(); ++i) {
        const float place =
            static_cast<float>(i * (line.size() - 1)) / static_cast<float>(deep.depths.size() - 1);
        const std::size_t low = std::min(static_cast<std::size_t>(place), line.size() - 2);
        const float depth = std::lerp(line[low].z, line[low + 1].z, place - static_cast<float>(low));
        deep.depths[i] = (std::max(depth, nearest) - distance_) * focalLength_ / distance_;
    }

    for (auto first = std::ranges::find_if(line, isAhead); first != line.end();) {
        const auto last = std::find_if_not(first, line.end(), isAhead);
        // One more point at each end that is behind, to be moved onto the cut.
        const std::span run(first == line.begin() ? first : first - 1, last == line.end() ? last : last + 1);
        const auto alongAt = [&](const glm::vec3& point) {
            return static_cast<float>(&point - line.data()) * step;
        };
        StrokeLook scaled = deep.part(alongAt(run.front()), alongAt(run.back()));
        scaled.thickness *= focalLength_ / first[(last - first) / 2].z;
        const std::span<StrokePoint> points = out.addStroke(scaled, run.size());
        for (std::size_t i = 0; i < run.size(); ++i) {
            const glm::vec3 view = isAhead(run[i]) ? run[i] : cut(run[i == 0 ? 1 : i - 1], run[i]);
            const float scale = focalLength_ / view.z;

            points[i] = {centre_ + glm::vec2(view) * scale,
                         look.thickness * scale * (1 - taper * alongAt(run[i]))};
        }
        first = std::find_if(last, line.end(), isAhead);
    }
}

}  // namespace arclight
