#pragma once

#include "effects/scene/preset/read_value.hpp"

// Reads the blocks that say how a preset is exported: `export`, `outputs` and `skins`.

namespace arclight {

/// Returns the keys that it does not know.
UnknownKeys readExportBlock(const Node& block, ValueReader& values, ExportSettings& settings);

std::vector<Deliverable> readOutputs(const Node& list, ValueReader& values);

/// Returns them sorted by name.
std::vector<Skin> readSkins(const Node& block);

}  // namespace arclight
