#pragma once

#include <optional>
#include <string_view>

#include <glm/vec2.hpp>

namespace arclight {

/// The ends of a layer's brightest strike or, when all have died, of its last.
struct Anchor {
    glm::vec2 from{0};
    glm::vec2 to{0};
    float brightness = 0;
};

/// What the rest of the scene shows now, for an effect that follows it.
class Surroundings {
public:
    virtual ~Surroundings() = default;

    /// Nothing if there is no such layer, or it has not struck.
    [[nodiscard]] virtual std::optional<Anchor> anchorOf(std::string_view layerId) = 0;

    /// From 0 to 1: how much of a soft disc the occluders leave to be seen.
    [[nodiscard]] virtual float visibility(glm::vec2 centre, float radius) const = 0;
};

}  // namespace arclight
