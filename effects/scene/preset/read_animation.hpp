#pragma once

#include "effects/scene/preset/read_value.hpp"

// Reads a preset's keyframes, bindings, wiggles and inputs from JSON.

namespace arclight {

/// Reads "keys", "bind" and "wiggle". Call it after the owner's other values have been read. The sources of
/// bindings are looked up later, by SceneGraph.
void readAnimation(const Members& members, Layer& layer, ValueReader& values);
void readAnimation(const Members& members, Scene& scene, ValueReader& values);

std::vector<Input> readInputs(const Node& node, ValueReader& values);

}  // namespace arclight
