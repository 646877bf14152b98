#pragma once

#include "effects/scene/scene.hpp"

namespace arclight {

// On that layer or, with none, on the scene. Keys, bindings, wiggles and links stay with their filters.

/// Its shader is still to be loaded. Throws InputError at the limit.
void addFilter(Scene& scene, std::optional<std::size_t> layer, const std::string& file);
void removeFilter(Scene& scene, std::optional<std::size_t> layer, std::size_t filter);
/// It changes places with the one before it.
void raiseFilter(Scene& scene, std::optional<std::size_t> layer, std::size_t filter);

}  // namespace arclight
