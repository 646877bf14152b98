#pragma once

#include "effects/scene/preset/read_value.hpp"

// Reads the files that are packed inside a preset, and checks a preset's size.

namespace arclight {

/// Throws InputError if a preset's text, or the files packed in it, are too large. It does not parse the
/// JSON.
void requireWithinLimits(std::string_view text);

/// Adds the files in a preset's "files" block to `files`.
void readPackedFiles(const Node& block, PackedFiles& files);

}  // namespace arclight
