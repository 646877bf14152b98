#pragma once

#include <span>

#include "effects/kit/params/schema.hpp"

// Finds the keys that a view shows by searching, so that a curve costs no more to draw for having many more.
namespace arclight::editor {

/// The keys whose places lie within `range`, its ends included.
std::span<const Key> keysWithin(const Curve& curve, Range range);

/// Divides the keys within `range` into runs of neighbours, each to be drawn as one mark. Each key is a run
/// of its own, unless there are more than `most`. Then the keys in each of that many columns share a run.
std::vector<std::span<const Key>> keyRuns(const Curve& curve, Range range, std::size_t most);

}  // namespace arclight::editor
