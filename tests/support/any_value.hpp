#pragma once

#include "effects/kit/random.hpp"
#include "effects/scene/scene.hpp"

namespace arclight::test {

/// Within the parameter's limits, and often on one.
Value anyValue(const ParamInfo& param, Random& random);

/// With most of its values at random, and a few keyframed.
Layer anyLayer(const Effect& effect, Random& random);

}  // namespace arclight::test
