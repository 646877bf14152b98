#pragma once

#include "gfx/base/bounds.hpp"
#include "gfx/mesh/glare.hpp"

namespace arclight {

/// Where and how one layer goes into a mesh. Lengths are in the layer's list's own units.
struct MeshSetting {
    Mesh* mesh = nullptr;
    Plane plane;
    Bounds view = Bounds::everywhere();  ///< What does not touch it may be left out.
    float pixel = 1;                     ///< The size of a screen's pixel.
    float detail = 1;                    ///< As Frame::detail.
    ColorMode mode = ColorMode::Linear;
    float exposure = 1;
    float opacity = 1;
    Color illumination{1};   ///< Multiplies paint.
    Glare* glare = nullptr;  ///< If set, it is told of all the light.

    /// The vertex colour for light that has been through `asLight`. Classic light adds up as stored values,
    /// so it is paint that covers nothing.
    [[nodiscard]] glm::vec4 lightColor(glm::vec3 light) const {
        return {light * exposure, mode == ColorMode::Linear ? MeshVertex::kLight : 0};
    }
};

}  // namespace arclight
