#include "effects/kit/lightning/striker.hpp"

namespace arclight {

Params<Rhythm> rhythmParams() {
    return group("Timing",
                 number("interval", &Rhythm::interval, "Time between strikes; 0 strikes once")
                     .unit("s")
                     .range(0, limits::kSeconds)
                     .slider(0, 3)
                     .integrated(),
                 number("interval_jitter", &Rhythm::jitter,
                        "Delays each later strike by up to this part of an interval")
                     .range(0, 1)
                     .integrated()
                     .unless("interval", 0.0));
}

}  // namespace arclight
