#pragma once

#include "gfx/frame/texture_data.hpp"

namespace arclight {

/// The opening that a lens's blades leave, and what lies on the glass near it.
struct Iris {
    int blades = 7;
    float curve = 0.15f;  ///< 0 is straight blades, and 1 a circle.
    float dust = 0.3f;
    float scratches = 0.2f;

    /// How far out `point` lies: 0 at the centre, and 1 on the opening's edge. One corner is at (1, 0).
    [[nodiscard]] float extentAt(glm::vec2 point) const;
    bool operator==(const Iris&) const = default;
};

/// The radius of the iris's corners in ghostArt, as a fraction of the picture's half-width.
constexpr float kIrisFill = 0.9f;
/// The iris's shape as a ghost shows it, with a bright rim.
TextureDataPtr ghostArt(const Iris& iris);

/// The iris's diffraction pattern: the power of its Fourier transform, summed over wavelengths. It takes a
/// fifth of a second to compute, so the last few are cached.
TextureDataPtr starburstArt(const Iris& iris);

/// The texel value that gives `light`, from 0 to 1. It undoes the decoding that art goes through when it is
/// drawn as light.
float storedLight(float light);

}  // namespace arclight
