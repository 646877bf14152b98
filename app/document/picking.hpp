#pragma once

#include "effects/scene/scene.hpp"

namespace arclight {

/// The id of the layer that a click at `point` selects, among the layers that draw within `reach` of the
/// point. Small things win over large ones, so that a bolt can be picked through a glow. Locked layers are
/// left out.
std::optional<std::string> pickLayer(const Scene& scene, const Frame& geometry, glm::vec2 point, float reach);

}  // namespace arclight
