#pragma once

#include "effects/scene/scene.hpp"

namespace arclight {

/// Sets a choice that changes the meaning of other values, such as a lightning layer's channel. The dependent
/// values are converted, with their keys, wiggles and bindings to inputs, so that the layer looks about the
/// same.
void switchVariant(Layer& layer, std::size_t row, const Value& choice, std::span<const Input> inputs = {});

}  // namespace arclight
