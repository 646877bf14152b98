#pragma once

#include "effects/scene/preset/read_value.hpp"

namespace arclight {

/// Reads "keys", "bind" and "wiggle", once all else has been read. Their sources are not looked up yet.
void readAnimation(const Members& members, Layer& layer, ValueReader& values);
void readAnimation(const Members& members, Scene& scene, ValueReader& values);

std::vector<Input> readInputs(const Node& node, ValueReader& values);

}  // namespace arclight
