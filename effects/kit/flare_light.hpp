#pragma once

#include "effects/kit/context.hpp"
#include "effects/kit/params/params.hpp"

// The light source that flare effects share: where it is, and what carries or hides it.

namespace arclight {

/// Where a flare's light is, and how much of it reaches the lens.
struct Glare {
    glm::vec2 position;
    float strength;
};

/// The parameters of the light that makes a flare. An effect that uses them must set `readsOccluders`.
struct FlareLight {
    enum class End { From, To };

    glm::vec2 position{320, 180};
    bool followPointer = false;
    float edgeFade = 100;
    std::string attach;
    End end = End::To;
    float pulse = 1;
    float occlusion = 1;
    float sourceRadius = 24;
};

/// The rows that place the light.
Params<FlareLight> flareLightParams() noexcept;
/// The rows that let other layers carry the light and hide it.
Params<FlareLight> flareSceneParams() noexcept;

Glare glareOf(const FlareLight& light, const EvalContext& now);

}  // namespace arclight
