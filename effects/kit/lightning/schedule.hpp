#pragma once

#include <functional>
#include <string>
#include <vector>

#include "effects/kit/context.hpp"

namespace arclight {

/// Says on which tick each numbered strike is born. Strike 0 is born at the layer's start.
class Schedule {
public:
    /// `intervalAt` gives the seconds between strikes, 0 for no more, and is constant from `settledAt`.
    /// Its rate is summed over time, so keyframes speed the strikes up without skipping or repeating any.
    /// In a loop the intervals are stretched to whole cycles, with a notice in `warnings`.
    Schedule(const LayerContext& stage, Tick settledAt, const std::function<double(Tick)>& intervalAt,
             std::vector<std::string>& warnings);

    /// Visits the numbers of the strikes born on `tick`. `jitter` delays each by up to that part of an
    /// interval.
    template <class Visit>
    void forEachBornOn(Tick tick, float jitter, Visit visit) const {
        if (tick == start_) visit(std::int64_t{0});
        const double from = cyclesBefore(tick);
        const double until = cyclesBefore(tick + 1);
        for (auto n = std::max<std::int64_t>(1, static_cast<std::int64_t>(from));
             static_cast<double>(n) < until; ++n) {
            const double due = static_cast<double>(n) + jitter * delayOf(n);
            if (due >= from && due < until) visit(n);
        }
    }

private:
    /// How many intervals have passed when `tick` begins.
    [[nodiscard]] double cyclesBefore(Tick tick) const;

    /// The same `ticks` after the start, before any fitting to a loop.
    [[nodiscard]] double cyclesAfter(double ticks) const;
    [[nodiscard]] float delayOf(std::int64_t number) const;
    void fitTo(const Loop& loop, std::vector<std::string>& warnings);

    Tick start_;
    Random delays_;
    std::vector<double> cycles_{0};  ///< By tick from the start, while the interval still changes.
    double finalRate_ = 0;           ///< Intervals per tick after that.
    double stretch_ = 1;
    double shift_ = 0;
    std::int64_t perLoop_ = std::numeric_limits<std::int64_t>::max();
};

}  // namespace arclight
