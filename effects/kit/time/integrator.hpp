#pragma once

#include <memory>
#include <vector>

#include "effects/kit/context.hpp"

namespace arclight {

/// Gives, for any tick, a state that is built up over time, such as the position of something that is
/// steered. It keeps checkpoints, so playing and seeking are both cheap, and they give the same result.
///
/// The caller supplies `advance(state, from, until)`, which takes the state from the start of tick `from` to
/// the start of tick `until`.
template <class State>
class Integrator {
public:
    /// Where one integration begins: its first tick, and the state then. One Integrator can serve several
    /// runs.
    struct Run {
        Tick begin = 0;
        State first{};
        std::uint64_t key = 0;  ///< Tells apart runs that begin on the same tick.
    };

    /// Call this from `prepare`. It makes checkpoints up to `until` from the preset's own values, so that no
    /// seek has far to integrate.
    template <class Advance>
    void plan(const Run& run, Tick until, Advance advance) {
        std::vector<State> states{run.first};
        for (Tick tick = run.begin; tick + kPlanStride <= until; tick += kPlanStride) {
            states.push_back(states.back());
            advance(states.back(), tick, tick + kPlanStride);
        }
        plan_ = std::make_shared<std::vector<State>>(std::move(states));
    }

    /// The state at the start of `tick`.
    template <class Advance>
    State at(const EvalContext& now, const Run& run, Tick tick, Advance advance) {
        const ParamSource::History history = now.params.history();
        State state = run.first;
        Tick reached = run.begin;
        if (plan_ && now.layer.play == 0) {
            const Tick known = std::clamp(history.plannedUntil, run.begin, tick) - run.begin;
            const Tick index = std::min<Tick>(known / kPlanStride, std::ssize(*plan_) - 1);
            state = (*plan_)[static_cast<std::size_t>(index)];
            reached += index * kPlanStride;
        }

        recent_.resize(kRecent);
        const std::uint64_t key =
            Random(run.key).fork(run.begin).fork(now.layer.play).fork(history.epoch).bits();
        const auto slotOf = [&](Tick at) -> Checkpoint& {
            return recent_[(key + static_cast<std::uint64_t>((at - run.begin) / kStride)) % kRecent];
        };
        const Tick newest = tick - (tick - run.begin) % kStride;
        const Tick oldest = newest - (kRecent - 1) * kStride;
        for (Tick at = newest; at > reached && at >= oldest; at -= kStride) {
            if (slotOf(at).key != key || slotOf(at).tick != at) continue;
            state = slotOf(at).state;
            reached = at;
        }
        while (reached < newest) {
            const Tick next = std::max(reached + kStride, oldest);
            advance(state, reached, next);
            reached = next;
            if (reached <= history.fixedUntil) slotOf(reached) = {key, reached, state};
        }
        advance(state, reached, tick);
        return state;
    }

private:
    static constexpr Tick kStride = 16;
    static constexpr Tick kPlanStride = 32 * kStride;

    /// How many recent checkpoints are kept. They reach back further than a game's overrides are remembered,
    /// so no stretch is integrated again after its overrides have been forgotten.
    static constexpr Tick kRecent = 512;

    struct Checkpoint {
        std::uint64_t key = 0;
        Tick tick = kAlways;
        State state{};
    };

    std::shared_ptr<const std::vector<State>> plan_;
    std::vector<Checkpoint> recent_;
};

}  // namespace arclight
