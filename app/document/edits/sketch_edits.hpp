#pragma once

#include "effects/kit/shapes.hpp"
#include "effects/scene/scene.hpp"

namespace arclight {

// The edits that the editor's sketch tool makes.

/// What a drag on the canvas can draw for this effect.
Sketch sketchOf(const Effect& effect);

/// The shapes among an effect's parameters.
std::vector<SolidShape> shapesIn(const Effect& effect, const Record& params);

/// Adds a shape, unless the list is full. The layer's effect must take Sketch::Shapes.
void addShape(Layer& layer, const SolidShape& shape);

/// Replaces the line's points, and removes the old points' keys, bindings and wiggles. The layer's effect
/// must take Sketch::Line.
void replaceLine(Layer& layer, std::span<const glm::vec2> points);

}  // namespace arclight
