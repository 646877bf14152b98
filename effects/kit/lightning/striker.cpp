#include "effects/kit/lightning/striker.hpp"

namespace arclight {

Params<Rhythm> rhythmParams() noexcept {
    return group("Timing",
                 number("interval", &Rhythm::interval, "Time between strikes; 0 strikes once")
                     .main()
                     .unit("s")
                     .range(0, limits::kSeconds)
                     .slider(0, 3)
                     .integrated()
                     .when("steady", {false}),
                 number("interval_jitter", &Rhythm::jitter,
                        "Delays each later strike by up to this part of an interval")
                     .range(0, 1)
                     .integrated()
                     .unless("interval", 0.0),
                 toggle("steady", &Rhythm::steady, kSteadyHelp));
}

void addSteadyEvents(const EvalContext& now, TickRange range, std::vector<Event>& out) {
    now.layer.forEachSpan(range, [&](TickRange span, Tick /*repeat*/) {
        for (Tick tick = span.first; tick <= span.last; ++tick)
            out.push_back({.kind = EventKind::Steady,
                           .cause = Cause::Flow,
                           .born = tick,
                           .hold = 1,
                           .seed = now.layer.random});
    });
}

Strike Strike::of(const Flash& flash, const Look& look, const LayerContext& layer) {
    const bool steady = flash.event.kind == EventKind::Steady;
    const Tick age = steady ? layer.loop.wrap(flash.event.tick) - layer.start : flash.age;
    return {flash.event, look.faded(flash.glow), age, secondsAt(age, flash.fraction),
            steady ? layer.loop : Loop{}};
}

}  // namespace arclight
