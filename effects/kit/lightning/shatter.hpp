#pragma once

#include "effects/kit/random.hpp"
#include "gfx/frame/draw_list.hpp"

namespace arclight {

/// Breaks the strokes from index `first` on into shards, which shrink and drift apart as `progress` goes from
/// 0 to 1. A greater `thickness` gives longer shards.
void shatter(std::size_t first, float progress, float thickness, const Random& random, DrawList& out);

/// The furthest that a shard drifts.
float shardDrift(float thickness);

}  // namespace arclight
