#pragma once

#include "effects/kit/params/value.hpp"
#include "effects/kit/time/time.hpp"

namespace arclight {

/// The history of the values that a game has given one parameter, each from a given tick on. Past ticks keep
/// their old values, so a trail stays where it was struck.
class ParamOverrides {
public:
    /// Sets a new value. The picture follows it from `tick` on. Events and trails follow it from `openTick`,
    /// the first tick that has not been drawn or reported. With no value, the preset's value applies again.
    void set(std::optional<Value> value, Tick tick, Tick openTick);

    /// Makes the newest value hold for all time.
    void settle();

    /// The override at that time. Null if the preset's value applies.
    [[nodiscard]] const Value* at(const Time& time) const;

    /// The first tick after `tick` on which the value changes, as OverrideView::Past sees it.
    [[nodiscard]] Tick nextChange(Tick tick) const;

    [[nodiscard]] bool empty() const { return changes_.empty(); }
    /// Whether it gives the same at every tick.
    [[nodiscard]] bool steady() const { return empty() || changes_.back().openTick == kAlways; }
    [[nodiscard]] const Value* newest() const { return empty() ? nullptr : changes_.back().held(); }
    /// The `openTick` of the first override, or kNever if there has been none.
    [[nodiscard]] Tick since() const { return since_; }
    /// The greatest number that has ever been set.
    [[nodiscard]] double greatest() const { return greatest_; }

private:
    struct Change {
        Tick tick = 0;
        Tick openTick = 0;
        std::optional<Value> value;

        [[nodiscard]] const Value* held() const { return value ? &*value : nullptr; }
    };

    std::vector<Change> changes_;
    Tick since_ = kNever;
    double greatest_ = std::numeric_limits<double>::lowest();
};

}  // namespace arclight
