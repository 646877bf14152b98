#include "effects/kit/lightning/schedule.hpp"

#include <algorithm>

#include <fmt/format.h>

namespace arclight {
namespace {

/// A track that eases into 0 passes through ever shorter intervals on its way.
constexpr double kShortestInterval = 0.001;

double ratePerTick(double interval) {
    return interval > 0 ? 1 / (std::max(interval, kShortestInterval) * kTicksPerSecond) : 0;
}

}  // namespace

void Schedule::Count::advance(const Rhythm& rhythm, Tick ticks, const Fit& fit) {
    const double rate = ratePerTick(rhythm.interval);
    const double next = std::ceil(fit.of(passed));
    const bool first = sum == 0;
    sum += static_cast<double>(ticks) * rate;
    passed = std::max(sum - kTickSlack * rate, passed);
    if (first || next < fit.of(passed)) jitter = rhythm.jitter;
}

void Schedule::advance(Count& count, const EvalContext& now, const RhythmAt& rhythmAt, const Fit& fit,
                       Time time, Tick until) {
    while (time.tick < until) {
        now.work.spend(WorkBudget::kTick);
        const Tick end = std::min(until, now.params.steadyUntil(Rows::Integrated, time));
        count.advance(rhythmAt(time), end - time.tick, fit);
        time.tick = end;
    }
}

// Stretched about the seam, an interval that already fits keeps its strikes in step with keyframes.
Schedule::Fit Schedule::fitted(double before, double within) {
    if (within <= 0) return {};
    const double whole = std::max(std::round(within + 1e-9), 1.0);
    return {whole / within, before * (1 - whole / within), std::llround(whole)};
}

Schedule::Schedule(const EvalContext& now, const RhythmAt& rhythmAt, std::vector<std::string>& warnings) {
    const LayerContext& layer = now.layer;
    // A steady layer has no use for its interval.
    if (const Loop& loop = layer.loop; loop && !rhythmAt({layer.start}).steady) {
        const Tick seam = std::max(loop.start, layer.start);
        Count count;
        advance(count, now, rhythmAt, {}, {layer.start}, seam);
        const double before = count.sum;
        advance(count, now, rhythmAt, {}, {seam}, seam + loop.length);
        fit_ = fitted(before, count.sum - before);

        if (count.sum <= before && seam > layer.start)
            warnings.emplace_back("it last strikes before the loop starts, so it is not seen");
        if (std::abs(fit_.stretch - 1) > 0.002) {
            const double interval = secondsAt(loop.length) / static_cast<double>(fit_.perLoop);
            warnings.push_back(fmt::format("to fit the loop, the interval of {:.3g} s becomes {:.3g} s",
                                           interval * fit_.stretch, interval));
        }
    }
    counts_.plan(
        {layer.start},
        std::min(std::max(now.params.settledAt(Rows::Integrated), layer.start), layer.plannedEnd()),
        [&](Count& count, Tick from, Tick until) { advance(count, now, rhythmAt, fit_, {from}, until); });
}

Schedule::Cursor::Cursor(Schedule& schedule, const EvalContext& now, const RhythmAt& rhythmAt,
                         const Time& time)
    : now_(now), rhythmAt_(rhythmAt), time_(time), fit_(schedule.fit_) {
    const Time begin{now.layer.start + time.repeat, time.repeat};
    // A game's interval is fitted to each repeat as that begins.
    if (now.layer.loop && now.params.history().plannedUntil <= begin.tick)
        fit_ = fitted(0, ratePerTick(rhythmAt(begin).interval) * static_cast<double>(now.layer.loop.length));

    const auto advanceTo = [&](Count& count, Tick from, Tick until) {
        advance(count, now, rhythmAt, fit_, {from, time.repeat}, until);
    };
    if (now.params.steadyUntil(Rows::Integrated, begin) >= time.tick) {
        advanceTo(count_, begin.tick, time.tick);
    } else {
        count_ = schedule.counts_.at(now, {begin.tick}, time.tick, advanceTo);
    }
}

Tick Schedule::Cursor::skip(Tick most) {
    const double rate = ratePerTick(rhythm_.interval) * fit_.stretch;
    // A strike that jitter has delayed may come on any tick of its interval.
    if (time_.tick >= steadyUntil_ || (rate > 0 && (count_.jitter > 0 || rhythm_.jitter > 0))) return 0;
    most = std::min(time_.tick + most, steadyUntil_) - time_.tick;
    const double room = rate > 0 ? (std::ceil(fit_.of(count_.passed)) - fit_.of(count_.sum)) / rate - 1
                                 : static_cast<double>(most);
    const auto ticks = static_cast<Tick>(std::clamp(room, 0.0, static_cast<double>(most)));
    if (ticks > 0) count_.advance(rhythm_, ticks, fit_);
    time_.tick += ticks;
    return ticks;
}

Schedule::Births Schedule::Cursor::next() {
    now_.work.spend(WorkBudget::kTick);
    if (time_.tick >= steadyUntil_) {
        rhythm_ = rhythmAt_(time_);
        steadyUntil_ = now_.params.steadyUntil(Rows::Integrated, time_);
    }
    const Count before = count_;
    count_.advance(rhythm_, 1, fit_);
    const double from = fit_.of(before.passed);
    const double until = fit_.of(count_.passed);

    Births births{0, time_.tick++ - time_.repeat == now_.layer.start ? 1 : 0};
    for (auto n = std::max<std::int64_t>(1, static_cast<std::int64_t>(from)); static_cast<double>(n) < until;
         ++n) {
        const float jitter = static_cast<double>(n) < from ? before.jitter : rhythm_.jitter;
        // Delays that repeat with the loop push as many strikes out of it as into it.
        const bool delayed = jitter > 0 && n % fit_.perLoop != 0;
        const float delay =
            delayed ? jitter * now_.layer.planned.fork("delays").fork(n % fit_.perLoop).unit() : 0;
        const double due = static_cast<double>(n) + delay;
        if (due >= from && due < until) births = {births.end > 0 ? births.first : n, n + 1};
    }
    return births;
}

}  // namespace arclight
