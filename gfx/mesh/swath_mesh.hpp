#pragma once

#include "gfx/mesh/atlas.hpp"
#include "gfx/mesh/setting.hpp"
#include "gfx/tessellate/swath_grid.hpp"

namespace arclight {

/// Adds a list's swaths to a mesh. `grid` is only for its memory.
void meshSwaths(const DrawList& list, SwathGrid& grid, MeshArtCache& arts, const MeshSetting& setting);

}  // namespace arclight
