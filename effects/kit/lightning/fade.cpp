#include "effects/kit/lightning/fade.hpp"

namespace arclight {

Params<Fade> fadeParams() noexcept {
    return group("Timing",
                 number("life", &Fade::life, "How long a strike glows when there is no trail")
                     .main()
                     .unit("s")
                     .range(0.001, 60)
                     .slider(0.02, 3)
                     .when("trail", {0.0})
                     .when("steady", {false}),
                 number("fade_power", &Fade::power,
                        "How a strike fades: 0 holds its brightness, 1 is even, and more drops early")
                     .range(0, 16)
                     .slider(0, 6)
                     .when("trail", {0.0})
                     .when("steady", {false}));
}

}  // namespace arclight
