#pragma once

#include "effects/kit/random.hpp"
#include "effects/scene/scene.hpp"

namespace arclight::test {

/// A small, valid scene of groups, links, inputs, triggers, keys, wiggles, trails, masks, ribbons and time
/// scales, in any order.
Scene anyScene(Random& random);

}  // namespace arclight::test
