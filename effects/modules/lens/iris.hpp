#pragma once

#include "gfx/frame/texture_data.hpp"

namespace arclight {

/// The opening that a lens's blades leave, and what lies on the glass near it.
struct Iris {
    int blades = 7;
    float curve = 0.15f;  ///< 0 is straight blades, and 1 a circle.
    float dust = 0.3f;
    float scratches = 0.2f;

    /// 1 on its edge. A corner lies at (1, 0).
    [[nodiscard]] float extentAt(glm::vec2 point) const;
    bool operator==(const Iris&) const = default;
};

/// Its shape, as a ghost shows it: with a bright rim. The corners lie at this part of the picture's
/// half-width.
constexpr float kIrisFill = 0.9f;
TextureDataPtr ghostArt(const Iris& iris);

/// The light that it diffracts: the power of its Fourier transform, summed over wavelengths. It takes a fifth
/// of a second, so the last few are kept.
TextureDataPtr starburstArt(const Iris& iris);

/// Sprites' art is decoded as it is drawn. This gives the texel that becomes that much light, from 0 to 1.
float storedLight(float light);

}  // namespace arclight
