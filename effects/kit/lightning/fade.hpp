#pragma once

#include "effects/kit/events.hpp"
#include "effects/kit/params.hpp"

namespace arclight {

Params<Fade> fadeParams() noexcept;

}  // namespace arclight
