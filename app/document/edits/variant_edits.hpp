#pragma once

#include "effects/scene/scene.hpp"

namespace arclight {

/// Sets a choice on which the meaning of other values depends, such as a lightning layer's channel. Those
/// values, their keys, their wiggles and their bindings to inputs are converted, so that the layer looks
/// about the same.
void switchVariant(Layer& layer, std::size_t row, const Value& choice, std::span<const Input> inputs = {});

}  // namespace arclight
