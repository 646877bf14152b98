#pragma once

#include <span>

namespace arclight {

/// One row of a lens designer's table. Rows run from the scene to the sensor, in any one unit of length.
struct LensSurface {
    float radius = 0;     ///< Positive if it bulges towards the scene; 0 is flat.
    float thickness = 5;  ///< The distance to the next surface.
    float index = 1;      ///< The refractive index of the medium behind the surface, for yellow light.
    float coating = 550;  ///< The wavelength in nm that it reflects least; 0 is bare glass.
};

enum class LensDesign { Tronnier, Lowenthal, Werfel, Custom };

/// The surfaces of a built-in design. Empty for Custom.
std::span<const LensSurface> prescriptionOf(LensDesign design);

}  // namespace arclight
