#include "effects/kit/lightning/return_strokes.hpp"

#include <algorithm>

namespace arclight {
namespace {

/// A stroke in a trail, or one that is held, has no age to go by.
float surgingGlow(const Flash& flash, float overshoot) {
    constexpr float kSurgeTicks = 2.5f;
    const float left = std::max(1 - (static_cast<float>(flash.age) + flash.fraction) / kSurgeTicks, 0.0f);
    return flash.spent ? flash.glow * (1 + overshoot * left) : flash.glow;
}

}  // namespace

float ReturnStrokes::trunkGlow(std::span<const Flash> flashes) const {
    float glow = 0;
    for (const Flash& flash : flashes) glow += strengthOf(flash.event) * surgingGlow(flash, overshoot);
    return glow;
}

float ReturnStrokes::branchGlow(std::span<const Flash> flashes) const {
    const Flash& first = flashes.front();
    if (first.event.kind == EventKind::Restrike) return 0;
    const double spent =
        first.spent && branchLife > 0 ? secondsAt(first.age, first.fraction) / branchLife : 0;
    return surgingGlow(first, overshoot) * static_cast<float>(std::max(1 - spent, 0.0));
}

Params<ReturnStrokes> returnStrokeParams() noexcept {
    using R = ReturnStrokes;
    return params(
        number("strokes", &R::count, "Mean number of times that one channel lights up in a flash")
            .range(1, 32)
            .slider(1, 8),
        number("stroke_gap", &R::gap, "Mean time between the strokes of one flash")
            .unit("s")
            .range(0.01, 2)
            .slider(0.02, 0.3)
            .unless("strokes", 1.0),
        number("restrike_strength", &R::restrikeStrength,
               "Brightness of a flash's later strokes, as a part of the first's")
            .range(0, 2)
            .slider(0, 1)
            .unless("strokes", 1.0),
        number("overshoot", &R::overshoot, "Extra brightness in a stroke's first two frames, as a multiple")
            .range(0, 16)
            .slider(0, 4)
            .role(Role::Ageing)
            .when("trail", {0.0}),
        number("branch_life", &R::branchLife, "How soon branches die; 0 is with the trunk")
            .unit("s")
            .range(0, 60)
            .slider(0, 0.5)
            .role(Role::Ageing)
            .when("trail", {0.0}));
}

}  // namespace arclight
