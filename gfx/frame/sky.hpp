#pragma once

#include "gfx/base/color.hpp"
#include "gfx/base/transform.hpp"

namespace arclight {

/// A storm's clouds, rain and ground. Apart from its ambient light and sheet lightning, the sky only scatters
/// and hides the light of other layers. Lengths are in its layer's coordinates.
struct Sky {
    /// All that the shapes of the clouds depend on.
    struct Clouds {
        Transform toCanvas;
        float centre = 0;  ///< The x of the vanishing point, which lies on the horizon.
        float horizon = 0;
        float ceiling = 0;  ///< Lightning above this is inside the cloud.
        float size = 1;
        float scud = 0;  ///< How much of the sky the low, dark clouds cover.
        glm::vec2 drift{0};
        int seed = 0;

        bool operator==(const Clouds&) const = default;
    } clouds;

    Color color{1};
    float scatter = 1;
    float reach = 1;
    Color ambientColor{1};
    float ambient = 0;
    float hills = 0;
    float ground = 0;
    float rain = 0;
    float slant = 0;
    int rainSeed = 0;
    glm::vec2 sheetPosition{0};  ///< The position of the sheet lightning, a flash inside the cloud.
    float sheet = 0;             ///< The brightness of that flash.
    float hiding = 1;            ///< How much of other layers' light the cloud and land hide, from 0 to 1.
};

}  // namespace arclight
