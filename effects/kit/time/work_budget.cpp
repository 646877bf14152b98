#include "effects/kit/time/work_budget.hpp"

#include <fmt/format.h>

#include "gfx/base/error.hpp"

namespace arclight {

void WorkBudget::refuse() {
    throw InputError(
        fmt::format("the scene passes the limit of {} million steps of work, drawn or not; shorten its "
                    "trails and lives, or "
                    "lower its counts of strikes, points and candidates",
                    limits::kWorkSteps / 1'000'000));
}

}  // namespace arclight
