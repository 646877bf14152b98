#pragma once

#include "effects/scene/scene.hpp"

namespace arclight {

// Edits to a layer's filters, or to the scene's if `layer` is unset. Keys, bindings, wiggles and links stay
// with their filters.

/// Adds a filter without loading its shader (see Document::loadShaders). Throws InputError at the limit on
/// filters.
void addFilter(Scene& scene, std::optional<std::size_t> layer, const std::string& file);
void removeFilter(Scene& scene, std::optional<std::size_t> layer, std::size_t filter);
/// Swaps a filter with the one before it. `filter` must not be 0.
void raiseFilter(Scene& scene, std::optional<std::size_t> layer, std::size_t filter);

}  // namespace arclight
