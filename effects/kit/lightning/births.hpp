#pragma once

#include "effects/kit/context.hpp"
#include "effects/kit/params.hpp"

namespace arclight {

/// How a strike fades when its layer has no trail.
struct Fade {
    double life = 0.56;
    float power = 2;
    double attack = 0;  ///< A rise that comes before `life`.

    /// A tick shows the rise as it stands at its end, so that no strike starts with an empty frame.
    [[nodiscard]] Tick peak() const { return std::max<Tick>(-tickAt(-attack) - 1, 0); }

    [[nodiscard]] float at(Tick age) const {
        if (age < peak()) return static_cast<float>(secondsAt(age + 1) / attack);
        const double spent = secondsAt(age - peak()) / life;
        return spent < 1 ? std::pow(static_cast<float>(1 - spent), power) : 0;
    }
};

Params<Fade> fadeParams();

/// The greatest age at which `glowAfter` may be above 0.
inline Tick oldestGlow(const Fade& fade, const EvalContext& now) {
    if (now.strikes != Strikes::Living) return 0;
    // A strike that is held through a loop would pile up on its own repeats.
    const Loop& loop = now.stage.loop;
    if (loop && fade.at(std::max(loop.length, fade.peak())) >= kFlashFloor) return loop.length - 1;
    return std::max(fade.peak() + tickAt(fade.life), now.shutter - 1);
}

/// How bright to draw what flashed `age` ticks ago. A trail takes it once, at full brightness.
inline float glowAfter(Tick age, const Fade& fade, const EvalContext& now) {
    if (age < 0 || now.strikes != Strikes::Living) return age == 0 && now.strikes == Strikes::Newborn ? 1 : 0;
    if (age > oldestGlow(fade, now)) return 0;
    return age < now.shutter && age > fade.peak() ? std::max(fade.at(age), kFlashFloor) : fade.at(age);
}

/// A tick whose strikes are to be drawn.
struct Birth {
    Tick tick;    ///< In the scene, so the same on every repeat of a loop.
    Tick played;  ///< As played, which is how the input log counts.
    float fade;
};

/// Visits, oldest first, the ticks whose strikes `now` asks for. Effects that draw through this work
/// with a trail and without one.
template <class Visit>
void forEachBirth(const EvalContext& now, const Fade& fade, Visit visit) {
    if (now.strikes == Strikes::None) return;
    for (Tick age = oldestGlow(fade, now); age >= 0; --age) {
        const float brightness = glowAfter(age, fade, now);
        const Tick born = now.tick - age;
        if (brightness > 0 && now.mayStrikeOn(born))
            visit(Birth{now.stage.loop.wrap(born), born, brightness});
    }
}

}  // namespace arclight
