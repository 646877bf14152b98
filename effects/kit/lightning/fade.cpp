#include "effects/kit/lightning/fade.hpp"

namespace arclight {

Params<Fade> fadeParams() noexcept {
    return group("Timing",
                 number("life", &Fade::life, "How long a strike glows when there is no trail")
                     .main()
                     .unit("s")
                     .range(0.001, 60)
                     .slider(0.02, 3)
                     .when("trail", {0.0}),
                 number("fade_power", &Fade::power, "Shapes that fade: 0 holds, 1 is even, more drops early")
                     .range(0, 16)
                     .slider(0, 6)
                     .when("trail", {0.0}));
}

}  // namespace arclight
