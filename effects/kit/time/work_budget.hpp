#pragma once

#include <cstdint>

#include "gfx/base/limits.hpp"

namespace arclight {

/// Limits the work of one frame, or of preparing one layer, whether or not that work draws anything. It
/// counts steps, each worth a few nanoseconds, and not time. So a preset is refused on every machine or on
/// none.
class WorkBudget {
public:
    /// The cost in steps of each of the more expensive kinds of work.
    static constexpr std::int64_t kPlay = 100;
    static constexpr std::int64_t kSegment = 20;
    static constexpr std::int64_t kStrike = 20;
    static constexpr std::int64_t kValue = 10;
    static constexpr std::int64_t kTick = 4;

    /// Throws InputError past the limit.
    template <class Count>
    void spend(Count count, std::int64_t stepsEach = 1) {
        left_ -= static_cast<std::int64_t>(count) * stepsEach;
        if (left_ < 0) refuse();
    }

private:
    [[noreturn]] static void refuse();

    std::int64_t left_ = limits::kWorkSteps;
};

}  // namespace arclight
