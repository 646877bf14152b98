#pragma once

#include "effects/kit/params/params.hpp"
#include "effects/kit/time/events.hpp"

namespace arclight {

Params<Fade> fadeParams() noexcept;

}  // namespace arclight
