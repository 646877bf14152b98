#pragma once

#include <functional>
#include <string>
#include <vector>

#include "effects/kit/time/integrator.hpp"

namespace arclight {

/// How often a layer strikes.
struct Rhythm {
    double interval = 1;  ///< The seconds between strikes. 0 means no further strikes.
    float jitter = 0;     ///< Delays a strike by up to this fraction of an interval.
    bool steady = false;  ///< Replaces all the strikes with one that never fades.
};

/// Says on which tick each numbered strike is born. Strike 0 is born at the layer's start.
///
/// The rate is summed over time, and a strike's jitter is read once, as its interval begins. So changing the
/// interval or the jitter never skips a strike, repeats one or moves one that is past.
class Schedule {
    /// Stretches the intervals, so that a whole number of them fits a loop.
    struct Fit {
        double stretch = 1;
        double shift = 0;
        std::int64_t perLoop = std::numeric_limits<std::int64_t>::max();

        [[nodiscard]] double of(double intervals) const { return intervals * stretch + shift; }
    };

    /// How many intervals have gone by when a tick begins.
    struct Count {
        double sum = 0;
        /// Slightly less than `sum`, so that rounding cannot lose a strike that is due exactly on a tick.
        double passed = 0;
        float jitter = 0;  ///< The jitter of the current interval.

        void advance(const Rhythm& rhythm, Tick ticks, const Fit& fit);
    };

public:
    using RhythmAt = std::function<Rhythm(const Time&)>;

    /// The numbers of the strikes born on one tick, from `first` up to but not including `end`.
    struct Births {
        std::int64_t first = 0;
        std::int64_t end = 0;
    };

    /// Steps through the schedule a tick at a time, within one repeat of a loop. It must begin at or after
    /// the layer's start.
    class Cursor {
    public:
        Cursor(Schedule& schedule, const EvalContext& now, const RhythmAt& rhythmAt, const Time& time);
        Births next();
        /// Passes over up to `most` ticks on which nothing can be born, and returns how many.
        Tick skip(Tick most);

    private:
        const EvalContext& now_;
        const RhythmAt& rhythmAt_;
        Time time_;
        Fit fit_;
        Count count_;
        Rhythm rhythm_;
        Tick steadyUntil_ = kAlways;
    };

    /// Adds a warning if the intervals have to be stretched to fit a loop.
    Schedule(const EvalContext& now, const RhythmAt& rhythmAt, std::vector<std::string>& warnings);

private:
    static void advance(Count& count, const EvalContext& now, const RhythmAt& rhythmAt, const Fit& fit,
                        Time time, Tick until);
    static Fit fitted(double before, double within);

    Fit fit_;
    Integrator<Count> counts_;
};

}  // namespace arclight
