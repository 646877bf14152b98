#pragma once

#include "effects/kit/effect.hpp"

namespace arclight {

/// Every effect listed in effects/CMakeLists.txt.
Registry registeredEffects();

}  // namespace arclight
