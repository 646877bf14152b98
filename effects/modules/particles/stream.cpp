#include "effects/modules/particles/stream.hpp"

namespace arclight {
namespace {

constexpr double kOneParticle = 0x1p32;

/// Rounded up, so that a particle which is due on the dot is not late.
std::uint64_t stepOf(const Emitter& emitter, const Loop& loop) {
    return static_cast<std::uint64_t>(std::ceil(particlesPerTick(emitter.rate, loop) * kOneParticle));
}

auto phaseAdvancer(const EvalContext& now, const Stream::EmitterAt& emitterAt, Tick repeat) {
    return [&now, &emitterAt, repeat](std::uint32_t& phase, Tick from, Tick until) {
        while (from < until) {
            now.work.spend(WorkBudget::kTick);
            const Tick end = std::min(until, now.params.steadyUntil(Rows::Integrated, {from, repeat}));
            phase += static_cast<std::uint32_t>(stepOf(emitterAt({from, repeat}), now.layer.loop) *
                                                static_cast<std::uint64_t>(end - from));
            from = end;
        }
    };
}

}  // namespace

Stream::Stream(const EvalContext& now, const EmitterAt& emitterAt) {
    const Tick settled = std::max(now.params.settledAt(Rows::Integrated), now.layer.start);
    phases_.plan({now.layer.start}, std::min(settled, now.layer.plannedEnd()),
                 phaseAdvancer(now, emitterAt, 0));
}

void Stream::addBatches(const EvalContext& now, const EmitterAt& emitterAt, TickRange range,
                        std::vector<Event>& out) {
    const auto add = [&](Event batch, std::uint64_t count) {
        batch.kind = EventKind::Quiet;
        batch.count = static_cast<std::uint32_t>(count);
        if (count > 0 && batch.touches(range)) out.push_back(batch);
    };
    const Random& random = now.layer.random;
    std::span clicks = now.input.clicksIn(range);
    const auto addClick = [&](const InputLog::Click& click) {
        add({.cause = Cause::Click,
             .born = click.tick,
             .number = static_cast<std::int64_t>(click.number),
             .seed = random.fork("clicks").fork(click.number),
             .to = click.position},
            static_cast<std::uint64_t>(emitterAt(now.layer.timeAt(click.tick)).count));
    };
    // What falls due during a tick first shows on the next.
    now.layer.forEachSpan(now.beforeStop({range.first - 1, range.last}), [&](TickRange span, Tick repeat) {
        const Tick begin = now.layer.start + repeat;
        const auto advance = phaseAdvancer(now, emitterAt, repeat);
        std::uint32_t phase = 0;
        if (now.params.steadyUntil(Rows::Integrated, {begin, repeat}) >= span.first) {
            advance(phase, begin, span.first);
        } else {
            phase = phases_.at(now, {begin}, span.first, advance);
        }

        now.work.spend(span.last - span.first + 1, WorkBudget::kTick);
        for (Tick tick = span.first; tick <= span.last; ++tick) {
            now.takeClicks(clicks, tick - 1, addClick);
            if (tick == begin)
                add({.born = tick, .seed = random.fork("burst")},
                    static_cast<std::uint64_t>(emitterAt({tick, repeat}).count));
            now.takeClicks(clicks, tick, addClick);

            const std::uint64_t due = phase + stepOf(emitterAt({tick, repeat}), now.layer.loop);
            add({.cause = Cause::Flow,
                 .born = tick,
                 .tick = tick + 1,
                 .seed = random.fork(tick - begin),
                 .phase = static_cast<float>(phase / kOneParticle)},
                due >> 32U);
            phase = static_cast<std::uint32_t>(due);
        }
    });
    now.takeClicks(clicks, range.last, addClick);
}

}  // namespace arclight
