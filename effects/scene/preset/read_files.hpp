#pragma once

#include "effects/scene/preset/read_value.hpp"

namespace arclight {

/// Throws InputError if a preset's text, or the files in it, pass their limits. It parses nothing.
void requireWithinLimits(std::string_view text);

/// Adds those of a preset's "files" block.
void readPackedFiles(const Node& block, PackedFiles& files);

}  // namespace arclight
