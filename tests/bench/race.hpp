#pragma once

#include <functional>
#include <vector>

namespace arclight::bench {

/// Does its work once, and returns the milliseconds that took.
using Contender = std::function<double()>;

double millisecondsOf(const std::function<void()>& work);

/// Times `work` from an idle GPU to glFinish.
Contender onGpu(std::function<void()> work);

/// The same with the draw and clear calls left out.
Contender onCpu(std::function<void()> work);

/// After a round to warm up, runs the contenders in turn, so that a busy spell slows them all alike.
/// Returns the median of each.
std::vector<double> race(const std::vector<Contender>& contenders, int rounds);

}  // namespace arclight::bench
