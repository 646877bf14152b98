#include "effects/player/draw/flashes.hpp"

namespace arclight {
namespace {

float glowOf(const Event& event, const EvalContext& now, const Fade& fade, Tick shutter) {
    const Tick age = now.time.tick - event.tick;
    if (event.hold > 0 && age >= event.hold) return 0;
    if (event.kind == EventKind::Steady) return now.input.presenceAt(now.time.tick);
    if (event.hold > 0 || now.intoTrail) return 1;
    const float glow = fade.at(age, now.time.fraction);
    return age < shutter && age > fade.peak() ? std::max(glow, kFlashFloor) : glow;
}

}  // namespace

TickRange livingRange(const EvalContext& now, const Fade& fade, Tick shutter) {
    const Tick tick = now.time.tick;
    if (now.intoTrail) return {tick, tick};
    // A strike that is held through a loop would pile up on its own repeats.
    const Loop& loop = now.layer.loop;
    if (loop && fade.at(std::max(loop.length, fade.peak())) >= kFlashFloor)
        return {tick - loop.length + 1, tick};
    return {tick - std::max(fade.oldest(), shutter - 1), tick};
}

void weighEvents(std::span<const Event> events, const EvalContext& now, const Fade& fade, Tick shutter,
                 std::vector<Flash>& out) {
    out.clear();
    for (const Event& event : events) {
        const float glow = glowOf(event, now, fade, shutter);
        if (glow <= 0) continue;
        Flash& flash = out.emplace_back(Flash{event, now.time.tick - event.tick, glow, now.time.fraction});
        if (event.hold > 0 || now.intoTrail) continue;
        flash.spent = static_cast<float>(
            std::min(secondsAt(flash.age, flash.fraction) / (secondsAt(fade.peak()) + fade.life), 1.0));
    }
}

}  // namespace arclight
