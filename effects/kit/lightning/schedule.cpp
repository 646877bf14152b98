#include "effects/kit/lightning/schedule.hpp"

#include <algorithm>

#include <fmt/core.h>

namespace arclight {
namespace {

/// A track that eases into 0 passes through ever shorter intervals on its way.
constexpr double kShortestInterval = 0.001;

double ratePerTick(double interval) {
    return interval > 0 ? 1 / (std::max(interval, kShortestInterval) * kTicksPerSecond) : 0;
}

}  // namespace

Schedule::Schedule(const LayerContext& stage, Tick settledAt, const std::function<double(Tick)>& intervalAt,
                   std::vector<std::string>& warnings)
    : start_(stage.start),
      delays_(stage.random.fork("delays")),
      finalRate_(ratePerTick(intervalAt(settledAt))) {
    for (Tick tick = start_; tick < settledAt; ++tick)
        cycles_.push_back(cycles_.back() + ratePerTick(intervalAt(tick)));
    if (stage.loop) fitTo(stage.loop, warnings);
}

void Schedule::fitTo(const Loop& loop, std::vector<std::string>& warnings) {
    const auto seam = static_cast<double>(std::max<Tick>(loop.start - start_, 0));
    const double natural = cyclesAfter(seam + static_cast<double>(loop.length)) - cyclesAfter(seam);
    if (natural <= 0 && seam > 0)
        warnings.emplace_back("it last strikes before the loop starts, so it is not seen");
    if (natural <= 0) return;
    const double whole = std::max(std::round(natural + 1e-9), 1.0);
    if (std::abs(whole / natural - 1) > 0.002) {
        const double seconds = secondsAt(loop.length);
        warnings.push_back(fmt::format("to fit the loop, the interval of {:.3g} s becomes {:.3g} s",
                                       seconds / natural, seconds / whole));
    }
    // Stretched about the seam, an interval that already fits keeps its strikes in step with keyframes.
    stretch_ = whole / natural;
    shift_ = cyclesAfter(seam) * (1 - stretch_);
    perLoop_ = std::llround(whole);
}

float Schedule::delayOf(std::int64_t number) const {
    // Delays that repeat with the loop push as many strikes out of it as into it.
    return number % perLoop_ == 0 ? 0 : delays_.fork(number % perLoop_).unit();
}

double Schedule::cyclesAfter(double ticks) const {
    const auto whole = static_cast<std::size_t>(ticks);
    const std::size_t last = cycles_.size() - 1;
    if (whole >= last) return cycles_[last] + (ticks - static_cast<double>(last)) * finalRate_;
    return std::lerp(cycles_[whole], cycles_[whole + 1], ticks - static_cast<double>(whole));
}

double Schedule::cyclesBefore(Tick tick) const {
    return cyclesAfter(std::max(static_cast<double>(tick - start_) - kTickSlack, 0.0)) * stretch_ + shift_;
}

}  // namespace arclight
