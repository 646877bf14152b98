#pragma once

#include "gfx/base/color.hpp"
#include "gfx/base/transform.hpp"

namespace arclight {

/// Flat clouds are one painted ceiling. Deep ones hang in banks at several distances, over land that has
/// distances too. A picture's are those of the art beneath the sky, which only lights them.
enum class CloudKind { Flat, Deep, Picture };

/// The size at which something is seen from that far off, where 0 is as it was drawn and 1 is the horizon.
/// shaders/lighting/sky.glsl has the same rule.
constexpr float scaleAtRemoteness(float remoteness) {
    return 1 - 0.95f * remoteness;
}

/// A storm's clouds, rain and ground. Apart from its ambient light and sheet lightning, the sky only scatters
/// and hides the light of other layers. Lengths are in its layer's coordinates.
struct Sky {
    CloudKind kind = CloudKind::Flat;

    /// What every part of the sky is laid out by.
    struct Perspective {
        Transform toCanvas;
        float centre = 0;  ///< The x of the vanishing point, which lies on the horizon.
        float horizon = 0;
        float ceiling = 0;  ///< Lightning above this is inside the cloud, unless it is remote.
        float size = 1;
        int seed = 0;

        bool operator==(const Perspective&) const = default;
    } view;

    /// All else that the shapes of the clouds depend on.
    struct Clouds {
        float scud = 0;  ///< How much of the sky the low, dark clouds cover.
        float relief = 0;
        float slant = 0;  ///< Of the rain.
        glm::vec2 drift{0};

        bool operator==(const Clouds&) const = default;
    } clouds;

    /// All else that the shapes on the ground depend on. The first four are heights.
    struct Land {
        float hills = 0;
        float ridges = 0;
        float trees = 0;
        float pylons = 0;
        float town = 0;  ///< How thickly its lights are sown.
        bool water = false;

        bool operator==(const Land&) const = default;
    } land;

    Color color{1};
    float scatter = 1;
    float reach = 1;
    Color ambientColor{1};
    float ambient = 0;
    Color afterglowColor{1};
    float afterglow = 0;
    Color townColor{1};
    float contrast = 1;
    float haze = 0;
    float ground = 0;
    float ripples = 0;
    float ripplePhase = 0;  ///< In radians.
    float rain = 0;
    int rainSeed = 0;
    glm::vec2 sheetPosition{0};  ///< The position of the sheet lightning, a flash inside the cloud.
    float sheet = 0;             ///< The brightness of that flash.
    float hiding = 1;            ///< How much of other layers' light the cloud and land hide, from 0 to 1.
};

}  // namespace arclight
