#pragma once

#include "effects/kit/context.hpp"
#include "effects/kit/params/params.hpp"

namespace arclight {

/// Where a flare's light is, and how much of it reaches the lens.
struct Glare {
    glm::vec2 position;
    float strength;
};

/// The light that makes a flare. Its effect must be one that `readsOccluders`.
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

/// Its place.
Params<FlareLight> flareLightParams() noexcept;
/// How other layers carry it and hide it.
Params<FlareLight> flareSceneParams() noexcept;

Glare glareOf(const FlareLight& light, const EvalContext& now);

}  // namespace arclight
