#pragma once

#include "effects/kit/params/params.hpp"
#include "effects/kit/time/events.hpp"

namespace arclight {

/// The rows for how a strike fades, which the lightning effects share.
Params<Fade> fadeParams() noexcept;

}  // namespace arclight
