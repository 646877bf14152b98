#pragma once

#include "effects/kit/shapes.hpp"
#include "effects/scene/scene.hpp"

namespace arclight {

/// What a drag on the canvas can draw for this effect.
Sketch sketchOf(const Effect& effect);

/// The shapes among an effect's parameters.
std::vector<SolidShape> shapesIn(const Effect& effect, const Record& params);

/// For an effect that takes Sketch::Shapes. Does nothing at the list's limit.
void addShape(Layer& layer, const SolidShape& shape);

/// For an effect that takes Sketch::Line. The old points' keyframes go with them.
void replaceLine(Layer& layer, std::span<const glm::vec2> points);

}  // namespace arclight
